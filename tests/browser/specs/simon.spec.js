import {
  appearsFrozen,
  button,
  dialog,
  link,
  listen,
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
} from "../support/small-games.js";
import { expect, test } from "../support/test.js";

const counter = (page) => page.getByRole("status", { name: "Score" });

test("Simon is reached from the shelf, played by ear and lost @firefox", async ({ page }) => {
  const heard = await listen(page);
  await visit(page, "");
  await section(page, "More games").click();
  await link(page, "Simon").click();
  await expect(counter(page)).toHaveText("-");
  await button(page, "Start").click();
  await repeatSequence(page, heard);
  await loseSimon(page, heard);
  await expect(dialog(page)).toContainText("Score 1");
  await page.getByLabel("Your name").fill("Ada");
  await expect(page.getByRole("row", { name: "1 Ada 1" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Your name")).not.toBeEditable();
  await button(page, "New game").click();
  await loseSimon(page, heard);
  await expect(dialog(page)).toContainText("Score 0");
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
