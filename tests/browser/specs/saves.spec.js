import { startServer } from "../support/server.js";
import {
  BACKUP,
  blockStorage,
  button,
  copied,
  download,
  erase,
  importBackup,
  importDeck,
  link,
  main,
  refuseWrites,
  reload,
  running,
  SIXTEEN,
  section,
  stored,
  title,
  visit,
} from "../support/site.js";
import {
  again,
  calls,
  deal,
  figure,
  lastSaid,
  playRound,
  proceed,
  skipToEnd,
  step,
} from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { countPictures, fillStorage } from "../support/workshop.js";

test("a reload at any moment resumes the same round, as does a bare /play", async ({ page }) => {
  await deal(page, "play?level=medium&seed=5");
  for (let moves = 0; moves < 6; moves++) {
    await expect(lastSaid(page)).not.toHaveText(/calls? \w+\.$/);
    const before = await page.getByRole("main").textContent();
    await (moves % 2 ? reload(page) : visit(page, "play"));
    await expect(page.getByRole("main")).toHaveText(before);
    await step(page);
  }
  expect(Object.keys(await stored(page)).sort()).toEqual([
    expect.stringMatching(/^sleuth:game\/\d+$/),
    "sleuth:settings",
  ]);
});

test("a link does not cost the game in progress", async ({ page }) => {
  await deal(page, "play?level=hard&seed=1");
  await playRound(page);
  await visit(page, "play?level=easy&seed=2");
  await link(page, "Sleuth home").click();
  await button(page, "1 more").click();
  await button(page, "Resume Hard").click();
  await expect(lastSaid(page)).toContainText("You hold");
});

test("a version 1 save plays on with its own deck, whatever the site's is now", async ({
  page,
}) => {
  const { cases, settings } = JSON.parse(BACKUP).data.sleuth;
  await visit(page, "");
  const renamed = cases.replaceAll(/"name":"([^"]+)","slug"/g, '"name":"Old $1","slug"');
  await page.evaluate((it) => Object.assign(localStorage, it), {
    "sleuth:cases": renamed,
    "sleuth:settings": settings,
  });
  await visit(page, "play?level=hard&seed=7");
  await expect(page.getByRole("region", { name: "Your card" })).toContainText("Old ");
  await skipToEnd(page);
  await expect(again(page)).toBeVisible();
});

test("everything that version 1 stored is there to carry on with", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-25T12:00"));
  await visit(page, "");
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`sleuth:${key}`, value);
  }, JSON.parse(BACKUP).data.sleuth);
  await reload(page);
  await button(page, "Resume Hard, round 3").click();
  await expect(lastSaid(page)).toContainText("You hold");
  await visit(page, "daily");
  await expect(page.getByRole("main")).toContainText("after 26 rounds");
  await section(page, "Records").click();
  await expect(figure(page, "Daily Case", "Played")).toHaveText("1");
  await visit(page, "simon");
  await expect(page.getByLabel("Score", { exact: true })).toHaveText("1");
  await visit(page, "smoothie");
  await expect(page.getByRole("main")).toContainText("Moves 2");
  await visit(page, "qwetht");
  await expect(button(page, "Do it!")).toBeVisible();
  await visit(page, "workshop");
  await expect(page.getByRole("main").locator("img[src^='data:']").first()).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an old tab of a small game follows the newer game", async ({ page, context }) => {
  await visit(page, "qwetht");
  const other = await context.newPage();
  await visit(other, "qwetht");
  await button(other, "Thief").click();
  await button(other, "Let's go!").click();
  await expect(button(page, "Do it!")).toBeVisible();
});

for (const [text, cause] of [
  ["{oops", "damaged"],
  ['{"version":9,"data":[]}', "newer release"],
]) {
  test(`a save that is ${cause} is set aside, and the player is told once`, async ({ page }) => {
    await visit(page, "");
    await page.evaluate((it) => localStorage.setItem("sleuth:cases", it), text);
    await deal(page, "play?level=easy&seed=1");
    await expect(page.getByRole("alert")).toContainText(
      new RegExp(`saved game.*${cause}.*set aside`),
    );
    await playRound(page);
    expect(Object.values(await stored(page))).toContain(text);
    await reload(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const [name, breakStorage] of Object.entries({ blocked: blockStorage, full: refuseWrites })) {
  test(`with storage ${name}, the game plays from memory and says so once`, async ({ page }) => {
    await breakStorage(page);
    await deal(page, "play?level=easy&seed=1");
    await expect(page.getByRole("alert")).toHaveText(
      /^This browser’s storage is blocked or full[^.]*\.[^.]*\.$/,
    );
    await button(page, "Dismiss").click();
    await playRound(page);
    await proceed(page);
    await link(page, "Sleuth home").click();
    await section(page, "Workshop").click();
    await button(page, "Start from nothing").click();
    await link(page, "Sleuth home").click();
    await button(page, "Resume Easy, round 2").click();
    await expect(calls(page).or(button(page, "Continue")).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("with all storage blocked, a workshop deck plays, and so does its link", async ({
  page,
  context,
}) => {
  const server = await startServer();
  try {
    await blockStorage(context);
    await visit(page, `${server.url}workshop`);
    await button(page, "Start from the").click();
    await page.getByLabel("Attribute 1 name").fill("Hats");
    await button(page, "Share").click();
    const address = await copied(page, "Send the link");
    await button(page, "Close").click();
    await button(page, "Play this deck").click();
    await button(page, "Easy").click();
    await expect(button(page, "Hats")).toBeEnabled();

    const friend = await context.newPage();
    await visit(friend, address);
    await friend.getByRole("radio", { name: "Battle of Wits" }).check();
    await button(friend, "Easy").click();
    await expect(button(friend.getByRole("group", { name: "Call" }), "Hats")).toBeEnabled();
    await section(friend, "Records").click();
    await erase(friend);
    await expect(friend.getByRole("status")).toHaveText("Everything has been erased.");
  } finally {
    await server.kill();
  }
});

test("with storage blocked, a small game waits while another page is shown", async ({ page }) => {
  await blockStorage(page);
  await visit(page, "qwetht");
  await button(page, "Thief").click();
  await section(page, "Records").click();
  await expect(title(page)).toHaveText("Records");
  await page.goBack();
  await expect(button(page, "Let's go!")).toBeVisible();
});

test("an erasure that cannot take the photos takes nothing, and says so", async ({ page }) => {
  await importBackup(page, BACKUP);
  const before = await stored(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.clear = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await erase(page);
  await expect(page.getByRole("status")).toContainText("nothing has been erased");
  expect(await stored(page)).toEqual(before);
});

test("an erasure needs no download, and ends the game in another tab", async ({
  page,
  context,
}) => {
  await importBackup(page, BACKUP);
  await reload(page);
  const other = await context.newPage();
  await deal(other, "play?level=easy&seed=1");
  await page.route("**/*.wasm", (route) => route.abort());
  await erase(page);
  await expect(page.getByRole("status")).toHaveText("Everything has been erased.");
  await expect(title(other)).toHaveText("The file is gone");
  expect(await stored(other)).toEqual({});
  expect(await page.evaluate(countPictures)).toBe(0);
});

test("with storage really full, a draft outlasts a game, Back and a reload", async ({ page }) => {
  await visit(page, "workshop");
  await fillStorage(page);
  await button(page, "Start from the").click();
  await expect(page.getByRole("alert")).toContainText("blocked or full");
  await page.getByLabel("Attribute 1 name").fill("Hats");
  await button(page, "Play this deck").click();
  await button(page, "Easy").click();
  await expect(button(page, "Hats")).toBeEnabled();
  await page.goBack();
  await page.goBack();
  await running(page);
  await reload(page);
  await expect(page.getByLabel("Attribute 1 name")).toHaveValue("Hats");
});

test("a link to a deck that is not here deals as soon as it is", async ({ page, context }) => {
  const other = await context.newPage();
  const deck = await importDeck(other, SIXTEEN);
  await visit(other, "workshop");
  await button(other, "Delete").click();
  await visit(page, `play?level=easy&seed=1&${deck}`);
  await expect(title(page)).toHaveText("A different deck");
  await button(other, "Undo").click();
  await expect(calls(page).first()).toBeVisible();
});

test("a second window on Simon waits until the player turns to it", async ({ page, context }) => {
  await visit(page, "simon");
  const other = await context.newPage();
  await visit(other, "simon");
  await button(other, "Start").click();
  await expect(other.getByText("Your turn: 0 of 1")).toBeVisible();
  await expect(page.getByText("Paused")).toBeVisible();
  await title(page).click();
  await expect(page.getByText("Your turn: 0 of 1")).toBeVisible();
});

test("a move is kept if the page is left while a slow phone is still drawing it", async ({
  page,
}) => {
  await deal(page, "play?level=easy&seed=1");
  await calls(page).first().waitFor();
  await calls(page)
    .first()
    .evaluate((call) => {
      // Every render now seems slow, so Yew puts off the effects, on a timer that never comes.
      let now = Date.now();
      Date.now = () => (now += 20);
      window.setTimeout = () => 0;
      call.click();
    });
  await reload(page);
  await expect(button(page, "Continue")).toBeEnabled();
  await expect(calls(page)).toHaveCount(0);
});

test("a result that storage refuses is pointed out, though the first warning was dismissed", async ({
  page,
}) => {
  await refuseWrites(page);
  await deal(page, "play?level=easy&length=quick&seed=1");
  await button(page, "Dismiss").click();
  await skipToEnd(page);
  await expect(page.getByRole("alert")).toContainText("This result could not be stored");
  await section(page, "Records").click();
  expect(await download(page, "Export everything")).toContain("sleuth/easy/quick");
});

test("a player with a deck or a few results is reminded to export", async ({ page }) => {
  const reminder = main(page).getByText("Safari does after seven days");
  await visit(page, "games");
  await expect(reminder).toHaveCount(0);
  await importBackup(page, BACKUP);
  for (const path of ["games", "workshop"]) {
    await visit(page, path);
    await expect(reminder).toBeVisible();
  }
  await deal(page, "play?level=easy&length=quick&seed=1");
  await skipToEnd(page);
  await expect(reminder).toBeVisible();
});

test("Back to an abandoned game deals nothing until it is asked to", async ({ page }) => {
  await deal(page, "play?level=easy&seed=1");
  await playRound(page);
  await link(page, "Sleuth home").click();
  await button(page, "Hard").click();
  await button(page, "Abandon it").click();
  await expect(title(page)).toHaveText("Sleuth: Hard");
  await page.goBack();
  await page.goBack();
  await expect(title(page)).toHaveText("You abandoned this case");
  await link(page, "Back to the start").click();
  await expect(button(page, "Resume")).toHaveText([/Hard/]);
  await expect(button(page, "1 more")).toHaveCount(0);
  await page.goBack();
  await button(page, "Deal it again").click();
  await expect(title(page)).toHaveText("Sleuth: Easy");
});

test("a resumed game says how the piles stand", async ({ page }) => {
  await deal(page, "play?level=easy&seed=1");
  await playRound(page);
  await proceed(page);
  await expect(lastSaid(page)).toContainText("Round 2");
  await reload(page);
  await expect(page.getByRole("log")).toContainText(/^You hold \d cards\..*Round 2/);
});
