import {
  appearsFrozen,
  button,
  dialog,
  link,
  listen,
  main,
  pass,
  reload,
  section,
  setHidden,
  visit,
} from "../support/site.js";
import {
  frozenSimon,
  hearSequence,
  loseSimon,
  PADS,
  repeatSequence,
  typeName,
  whoIsPlaying,
} from "../support/small-games.js";
import { expect, test } from "../support/test.js";

const counter = (page) => page.getByRole("status", { name: "Score" });

test("Simon is reached from the shelf, played by ear and lost @firefox", async ({ page }) => {
  const heard = await listen(page);
  await visit(page, "");
  await section(page, "More games").click();
  await link(page, "Simon").click();
  await expect(counter(page)).toHaveText("-");
  await typeName(whoIsPlaying(page), "Ada\n");
  await expect(button(page, "Start")).toBeFocused();
  await button(page, "Start").click();
  await expect(button(page, "Change player")).toHaveText("Ada");
  await repeatSequence(page, heard);
  await loseSimon(page, heard);
  await expect(dialog(page)).toContainText("Ada Score 1");
  await typeName(whoIsPlaying(dialog(page)), "Bo");
  await expect(dialog(page)).toContainText("Ada Score 1");
  await button(page, "New game").click();
  await loseSimon(page, heard);
  await expect(dialog(page)).toContainText("Bo Score 0");
  await expect(dialog(page).getByRole("row").last()).toHaveText("1Ada1");
});

test("a place among the high scores is promised only to a score that has one", async ({ page }) => {
  const [heard, wait] = await frozenSimon(page);
  await button(page, "Start").click();
  // Ten scores of 1 fill the table, and an eleventh finds no room.
  for (let game = 1; game <= 11; game++) {
    await repeatSequence(page, heard, wait);
    await button(page, "Start").click();
    await expect(dialog(page)).toContainText(game <= 10 ? "keeps its place" : "ends here.");
    await button(page, "Yes").click();
  }
});

test("a corrected name stays as the score rises", async ({ page }) => {
  const [heard, wait] = await frozenSimon(page);
  await typeName(whoIsPlaying(page), "Adz");
  await button(page, "Start").click();
  await repeatSequence(page, heard, wait);
  await button(page, "High scores").click();
  await button(page, "Rename Adz").click();
  await page.keyboard.type("Nobody");
  await page.keyboard.press("Escape");
  await expect(button(dialog(page), "Rename Adz")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("Ada\n");
  await expect(button(page, "Rename Ada")).toBeFocused();
  await button(page, "Close").click();
  await repeatSequence(page, heard, wait);
  await expect(main(page)).toContainText("Ada");
  await button(page, "High scores").click();
  await expect(dialog(page).getByRole("row").last()).toHaveText("1Ada2");
  await button(page, "Rename Ada").click();
  await page.keyboard.type("Bo");
  await button(page, "Close").click();
  await button(page, "High scores").click();
  await expect(dialog(page).getByRole("row").last()).toHaveText("1Bo2");
});

test("no burst of presses stops twenty sequences from winning", async ({ page }) => {
  const [heard, wait] = await frozenSimon(page);
  for (const gap of [0, 100, 900, 300, 1000]) {
    await button(page, "Start").click();
    await pass(page, gap);
    for (const key of "qwas") await page.keyboard.press(key);
  }
  await expect(counter(page)).toHaveText("0");
  // Leaves in the middle of a flash, and comes back.
  await expect(page.locator(".lit")).toHaveCount(1);
  await link(page, "Sleuth home").click();
  const said = (await heard()).length;
  await pass(page, 3000);
  expect(await heard()).toHaveLength(said);
  await page.goBack();
  await appearsFrozen(counter(page));
  await expect(page.locator(".lit")).toHaveCount(0);

  for (let length = 1; length <= 20; length++)
    expect(await repeatSequence(page, heard, wait)).toHaveLength(length);
  await pass(page, 3000);
  await expect(dialog(page)).toContainText("You win!");
  await button(page, "Close").click();
  await expect(counter(page)).toHaveText("20");
});

test("without Strict a mistake replays, and turning it on asks first", async ({ page }) => {
  const [heard, wait] = await frozenSimon(page);
  const strict = page.getByRole("switch", { name: "Strict" });
  await strict.click();
  await button(page, "Start").click();
  await repeatSequence(page, heard, wait);
  const sequence = await hearSequence(page, heard, wait);
  await button(
    page,
    PADS.find((pad) => pad !== sequence[0]),
  ).click();
  expect(await hearSequence(page, heard, wait)).toEqual(sequence);
  for (const [answer, score] of [
    ["Keep playing", "1"],
    ["Yes", "0"],
  ]) {
    await strict.click();
    await button(dialog(page), answer).click();
    await expect(counter(page)).toHaveText(score);
    await expect(strict).toBeChecked({ checked: answer === "Yes" });
  }
});

test("a modal, a hidden tab or a reload pauses, and the sequence is replayed", async ({ page }) => {
  const heard = await listen(page);
  await visit(page, "simon");
  await button(page, "Start").click();
  const sequence = await hearSequence(page, heard);
  for (const [leave, comeBack] of [
    [() => button(page, "Game Info").click(), () => page.keyboard.press("Escape")],
    [() => setHidden(page, true), () => setHidden(page, false)],
  ]) {
    await leave();
    await expect(page.getByText("Paused")).toBeAttached();
    await comeBack();
    expect(await hearSequence(page, heard)).toEqual(sequence);
  }
  await reload(page);
  expect(await hearSequence(page, heard)).toEqual(sequence);
});

test("keys play after a change of speed, and taps after a mistake close nothing", async ({
  page,
}) => {
  const [heard, wait] = await frozenSimon(page);
  await button(page, "Start").click();
  const speed = page.getByRole("combobox", { name: "Speed" });
  await speed.focus();
  await speed.selectOption("Expert");
  await button(dialog(page), "Yes").click();
  await repeatSequence(page, heard, wait);
  await expect(counter(page)).toHaveText("1");
  const [right] = await hearSequence(page, heard, wait);
  await button(
    page,
    PADS.find((pad) => pad !== right),
  ).click();
  for (const pad of PADS) {
    await pass(page, 200);
    await button(page, pad).click({ force: true });
  }
  await pass(page, 600);
  await expect(dialog(page)).toContainText("Score 1");
});

test("audio sleeps while the page is idle, and wakes for the next sound", async ({ page }) => {
  await page.addInitScript(() => {
    window.notesPlayed = 0;
    const create = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () {
      window.audio = this;
      const note = create.call(this);
      note.onended = () => window.notesPlayed++;
      return note;
    };
  });
  const audio = () => page.evaluate(() => [window.audio.state, window.notesPlayed]);
  await visit(page, "simon");
  await button(page, "Start").click();
  await page.getByText("Your turn: 0 of 1").waitFor();
  // One note is the lamp's, and one says that it is the player's turn.
  await expect.poll(audio, { timeout: 10_000 }).toEqual(["suspended", 2]);
  // Coming back to the tab replays the sequence with no press.
  await setHidden(page, true);
  await setHidden(page, false);
  await expect.poll(audio).toEqual(["running", 4]);
});
