import { winAgainstEasy } from "../support/progress.js";
import {
  button,
  deckOf,
  dialog,
  importDeck,
  link,
  listen,
  main,
  pass,
  SIXTEEN,
  siteDeck,
  stopClock,
  title,
  visit,
} from "../support/site.js";
import {
  again,
  byOdds,
  calls,
  deal,
  lastSaid,
  playRound,
  playUntil,
  proceed,
  skipToEnd,
} from "../support/sleuth.js";
import { expect, test } from "../support/test.js";

test("a whole game is won, and played again without a reload @firefox", async ({ page }) => {
  await winAgainstEasy(page);
  await expect(main(page)).toContainText(/You win after \d+ rounds/);
  await page.evaluate(() => Object.assign(window, { samePage: true }));
  await expect(page.getByRole("heading", { name: "Try another level" })).toBeVisible();
  await button(page, "Play Again").click();
  await expect(calls(page)).toHaveCount(siteDeck.attributes.length);
  expect(await page.evaluate(() => window.samePage)).toBe(true);
});

test("a whole game is lost", async ({ page }) => {
  await playUntil(page, "hard", byOdds(-1), /^Your rival wins after \d+ rounds/);
  await button(page, "Try Again").click();
  await expect(main(page)).toContainText("Round 1");
});

test("wasm plays the same golden games as the native tests", async ({ page }) => {
  const deck = await importDeck(page, SIXTEEN);
  const heard = await listen(page);
  for (const [level, golden] of [
    ["easy", "0102033332231331"],
    ["mastermind", "0100310100"],
  ]) {
    await deal(page, `play?level=${level}&seed=7&${deck}`);
    for (let round = 0; !(await again(page).count()); round++) {
      if (await calls(page).count())
        await calls(page)
          .nth(round % 4)
          .click();
      else await proceed(page);
      await expect(lastSaid(page)).toContainText(/ holds? \d/);
      await proceed(page);
    }
    const called = (await heard()).flatMap((line) => line.match(/calls? (\w+)\.$/)?.[1] ?? []);
    expect(
      called.map((it) => ["Enemies", "Cases", "Style", "Assistants"].indexOf(it)).join(""),
    ).toBe(golden);
  }
});

test("the rival's card gives away only what has been turned", async ({ page }) => {
  await deal(page, `play?level=hard&seed=7&${await importDeck(page, SIXTEEN)}`);
  const theirs = page.getByRole("region", { name: "Rival’s card" });
  expect(await theirs.innerHTML()).not.toMatch(/byomkesh/i);
  await button(page, "Cases 145").click();
  await expect(calls(page)).toHaveCount(0);
  const card = theirs.locator(".card").first();
  await expect(card).toHaveText("Byomkesh BakshiEnemies Cases 42Style Assistants");
  await expect(main(page)).toContainText("145 v 42");
});

test("draws pile up into a fan, warn of last cards, and end in a tie", async ({ page }) => {
  await deal(
    page,
    `play?level=easy&seed=1&${await importDeck(page, deckOf(Array(9).fill([1, 1])))}`,
  );
  await expect(main(page)).toContainText(/Agent \d sits this game out/);
  for (let round = 0; round < 3; round++) {
    await playRound(page);
    await expect(main(page)).not.toContainText("Last card!");
    await proceed(page);
  }
  await expect(page.getByRole("img", { name: /^Draw pile, 6 cards/ })).toHaveText("6");
  await expect(main(page).getByText("Last card!")).toHaveCount(2);
  await playRound(page);
  await expect(main(page)).toContainText("Both sides run out of cards.");
  await skipToEnd(page);
  await expect(main(page)).toContainText("It is a tie after 4 rounds");
});

test("double clicks and held keys play one move", async ({ page }) => {
  const heard = await listen(page);
  await deal(
    page,
    `play?level=easy&seed=1&${await importDeck(page, deckOf(Array(12).fill([1, 1])))}`,
  );
  await calls(page).first().dblclick();
  await expect(lastSaid(page)).toContainText("A draw");
  await button(page, "Continue").dblclick();
  for (const key of ["1", "Enter"]) {
    await calls(page).first().focus();
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down(key);
    await expect(lastSaid(page)).toContainText("A draw");
    await proceed(page);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  expect((await heard()).filter((line) => line.startsWith("You call"))).toHaveLength(3);
  await expect(main(page)).toContainText("Round 4");
});

test("the pace moves the game on, unless the stats are open", async ({ page }) => {
  await page.clock.install();
  await visit(page, "play?level=easy&seed=1");
  await calls(page).first().waitFor();
  await stopClock(page);
  await calls(page).first().click();
  await pass(page, 2000);
  await expect(main(page)).toContainText("Round 1");
  const closers = [
    () => button(dialog(page), "Close").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(2, 2),
  ];
  for (const close of closers) {
    await button(page, "Game stats").click();
    await expect(dialog(page)).toContainText(
      /LevelEasyWho callsWinner callsRounds played1Your cards\d+Rival’s cards\d+Draw pile\d/,
    );
    await pass(page, 2500);
    await close();
    await expect(button(page, "Game stats")).toBeFocused();
    await expect(main(page)).toContainText("Round 1");
  }
  await pass(page, 2200);
  await expect(main(page)).toContainText("Round 2");
});

test("one press starts a game, and a second asks before abandoning it", async ({ page }) => {
  await visit(page, "");
  await button(page, "Wild").click();
  await playRound(page);
  const address = page.url();
  await link(page, "Sleuth home").click();
  await button(page, "Hard").click();
  await button(dialog(page), "Keep it").click();
  await button(page, "Resume Wild").click();
  await expect(page).toHaveURL(address);
  await link(page, "Sleuth home").click();
  await button(page, "Hard").click();
  await button(dialog(page), "Abandon it").click();
  await expect(page).toHaveURL(/level=hard/);
  await page.goBack();
  await expect(button(page, "Resume")).toHaveText(/Hard/);
});

test("a bad link says what is wrong with it", async ({ page }) => {
  for (const [query, cause] of [
    ["level=<b>tricky</b>&seed=1", "no level called “<b>tricky</b>”"],
    ["level=%FF%", "no level called"],
    ["level=easy&seed=-1", "The seed “-1” is not a whole number"],
    ["level=easy&seed=99999999999999999999", "not a whole number"],
    ["seed=1", "a seed but no level"],
    ["level=easy&seed=1&deck=0123", "made with another deck"],
  ]) {
    await visit(page, `play?${query}`);
    await expect(main(page)).toContainText(cause);
  }
  await link(page, "Play with this site’s deck").click();
  await expect(main(page)).toContainText("Round 1");
});

test("the detectives can be searched, sorted and visited", async ({ page }) => {
  await visit(page, "detectives");
  await expect(page.getByRole("status")).toHaveText(`${siteDeck.detectives.length} detectives`);
  await expect(main(page)).toContainText("made up for play");

  await visit(page, `detectives?${await importDeck(page, SIXTEEN)}`);
  const names = page.getByRole("heading", { level: 2 });
  for (const [order, first] of [
    ["Name", "Brother Cadfael"],
    ["Cases", "Nancy Drew"],
  ]) {
    await page.getByRole("combobox", { name: "Sort by" }).selectOption(order);
    await expect(names.first()).toHaveText(first);
  }
  await page.getByRole("searchbox").fill("CHRISTIE");
  await expect(names).toHaveText(["Hercule Poirot", "Miss Marple"]);
  await page.getByRole("searchbox").fill("orfevres");
  await link(page, "Jules Maigret").click();
  await expect(title(page)).toHaveText("Jules Maigret");
  await expect(page.getByRole("row", { name: /Assistants/ })).toHaveText("Assistants5200%15 of 15");
  await page.goBack();
  await expect(names).toHaveText(["Jules Maigret"]);
});
