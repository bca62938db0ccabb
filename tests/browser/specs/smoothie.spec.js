import {
  button,
  dialog,
  link,
  main,
  middleOf,
  PHONE,
  pass,
  reload,
  setHidden,
  title,
  visit,
  visitFrozen,
} from "../support/site.js";
import { cupNames, cups, solveSmoothie, typeName, whoIsPlaying } from "../support/small-games.js";
import { expect, test } from "../support/test.js";

test("a board is finished, scored, ranked and listed @firefox", async ({ page }) => {
  await visit(page, "smoothie");
  await button(page, "Play").click();
  await expect(cups(page)).toHaveCount(12);
  await solveSmoothie(page);
  const [, score, moves, seconds] = (await main(page).innerText()).match(
    /Score (\d+)\s+(\d+) moves in (\d+) s/,
  );
  expect(Number(score)).toBe(Math.max(0, 750 - 10 * moves - seconds));
  await expect(title(page)).toHaveText(/Beetroot|Carrot|Broccoli|Blueberry|Apple/);
  await expect(link(page, "Send my score")).toHaveAttribute(
    "href",
    new RegExp(`^mailto:.*scored%20${score}`),
  );
  await button(page, "Leaderboard").click();
  await expect(dialog(page).getByRole("row").last()).toHaveText(`1Player 1${score}`);
  await button(page, "Close").click();
  await button(page, "Play").click();
  await expect(main(page)).toContainText("Moves 0");
});

test("fast fingers earn nothing, and the board stays winnable", async ({ page }) => {
  await visit(page, "smoothie");
  await button(page, "Play").click();
  await cups(page).first().dblclick();
  await expect(main(page)).toContainText("Moves 1");
  const covered = await cups(page).evaluateAll((all) =>
    all.slice(1).map((cup) => cup.outerHTML.replace(/Cup \d+/, "")),
  );
  expect(new Set(covered).size).toBe(1);

  for (const at of [1, 2, 2, 3, 4, 5, 0, 6]) {
    await cups(page).nth(at).dispatchEvent("click");
    expect((await cupNames(page)).filter((name) => /: \w+$/.test(name)).length).toBeLessThanOrEqual(
      2,
    );
  }
  await button(page, "Restart").click();
  await button(page, "Yes").evaluate((restart) => {
    restart.click();
    for (const cup of document.querySelectorAll('[aria-label^="Cup"]')) cup.click();
  });
  await expect(main(page)).toContainText("Moves 0");
  await solveSmoothie(page);
  await expect(main(page)).toContainText("Score");
});

test("the clock runs from the first lift while the tab shows, and a reload resumes", async ({
  page,
}) => {
  await visitFrozen(page, "smoothie");
  await button(page, "Play").click();
  await pass(page, 2000);
  await cups(page).nth(4).click();
  await pass(page, 2500);
  await setHidden(page, true);
  await pass(page, 3000);
  await expect(main(page)).toContainText("Time 0:02");
  const before = await cupNames(page);
  await page.clock.resume();
  await reload(page);
  expect(await cupNames(page)).toEqual(before);
  expect(await main(page).textContent()).not.toMatch(/Time 0:0[01]/);
  await button(page, "Restart").click();
  await button(page, "Yes").click();
  await expect(main(page)).toContainText("Time 0:00");
});

test("two players take turns over their own choice of fruit", async ({ page }) => {
  await visit(page, "smoothie");
  await button(page, "Easy").click();
  await button(page, "Two players").click();
  await button(page, "Fruit and veg").click();
  for (const produce of ["pear", "banana", "cherries", "pineapple"])
    await button(page, produce).click();
  await button(page, "Done").click();
  await button(page, "Play").click();
  await expect(main(page)).toContainText("Player 1: Lift a cup!");
  await solveSmoothie(page);
  await expect(title(page)).toHaveText(/Player \d wins!|You both win!/);
  for (const line of await page.getByRole("log").getByRole("paragraph").allTextContents())
    expect(line).toMatch(/: (pear|banana|cherries|pineapple)\./);
});

test("a name that was forgotten is put right at the result", async ({ page }) => {
  await visit(page, "smoothie");
  for (const name of ["Easy", "Play"]) await button(page, name).click();
  await solveSmoothie(page);
  await button(page, "Rename Player 1").click();
  await page.getByRole("textbox", { name: "New name" }).fill("Ada");
  await button(page, "Save").click();
  await typeName(whoIsPlaying(page), "Bo");
  await reload(page);
  await expect(main(page)).toContainText(/AdaScore \d+/);
  await button(page, "Play again").click();
  await expect(main(page).getByText("Bo", { exact: true })).toBeVisible();
});

test("ten favourites outlast a look at the easy board", async ({ page }) => {
  await visit(page, "smoothie");
  for (const name of ["Hard", "Fruit and veg"]) await button(page, name).click();
  for (let count = 0; count < 10; count++)
    await dialog(page).locator("[aria-pressed]").nth(count).click();
  for (const name of ["Done", "Easy", "Fruit and veg"]) await button(page, name).click();
  await expect(dialog(page)).toContainText("4 of your 10 favourites");
  for (const name of ["Done", "Hard", "Fruit and veg"]) await button(page, name).click();
  await expect(dialog(page).getByRole("button", { pressed: true })).toHaveCount(10);
});

test("the cups are dealt to suit the screen, and stay put when it is turned", async ({ page }) => {
  const columns = () =>
    cups(page).evaluateAll((all) => all.filter((it) => it.offsetTop === all[0].offsetTop).length);
  await page.setViewportSize(PHONE);
  await visit(page, "smoothie");
  await button(page, "Play").click();
  expect(await columns()).toBe(3);
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  expect(await columns()).toBe(3);
  await reload(page);
  expect(await columns()).toBe(3);
  await button(page, "Restart").click();
  await expect.poll(columns).toBe(4);
});

for (const held of ["finger", "mouse button", "space bar"]) {
  test(`a ${held} held from one turn into the next lifts no cup`, async ({ page }) => {
    // With this seed the first two cups differ.
    const options = { board: "easy", favourites: [], two_players: true };
    const save = JSON.stringify({ version: 1, data: { options, seed: 1, lifts: [0], seconds: 0 } });
    await page.addInitScript((it) => localStorage.setItem("sleuth:smoothie", it), save);
    await visitFrozen(page, "smoothie");
    await button(page, "Cup 2").click();
    await button(page, "Cup 3").focus();
    const [x, y] = await middleOf(button(page, "Cup 3"));
    await page.mouse.move(x, y);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [press, release] = {
      finger: [() => touch("touchStart", { x, y }), () => touch("touchEnd")],
      "mouse button": [() => page.mouse.down(), () => page.mouse.up()],
      "space bar": [() => page.keyboard.down(" "), () => page.keyboard.up(" ")],
    }[held];

    await press();
    await pass(page, 2500);
    await release();
    await pass(page, 100);
    await expect(main(page)).toContainText(/Moves 2.*Player 2: Lift a cup!/);
    await press();
    await release();
    await expect(main(page)).toContainText("Moves 3");
  });
}

test("a finger that slides as it taps still lifts the cup", async ({ page }) => {
  await visit(page, "smoothie");
  await button(page, "Play").click();
  await expect(cups(page).first()).toBeEnabled();
  const { x, y } = await cups(page).first().boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 50, y: y + 70 });
  await touch("touchMove", { x: x + 50, y: y + 20 });
  await touch("touchEnd");
  await expect(cups(page).first()).toHaveAccessibleName(/^Cup 1: \w+$/);
});

test("the pairs make a drink, which is named aloud, drunk and made again", async ({ page }) => {
  await page.addInitScript(() => {
    window.said = [];
    const voices = [false, true].map((localService) => ({ lang: "en-GB", localService }));
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }) => window.said.push([text, voice.localService]),
    });
  });
  await visit(page, "smoothie");
  await button(page, "Rules").click();
  await expect(dialog(page)).toContainText(/Brilliant Beetroot 550\+.*Good Apple Any score/);
  await button(page, "Close").click();
  await button(page, "Easy").click();
  await button(page, "Play").click();
  await solveSmoothie(page);
  await button(page, "Drink it").waitFor();
  const [[name, onDevice]] = await page.evaluate(() => window.said);
  expect(onDevice).toBe(true);
  await expect(main(page).getByText(name)).toBeVisible();
  await button(page, "Drink it").click({ clickCount: 3 });
  await button(page, "Sound").click();
  await button(page, "All gone").click();
  await button(page, "Drink it").waitFor();
  expect(await page.evaluate(() => window.said)).toHaveLength(1);
});
