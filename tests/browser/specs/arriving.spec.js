// What a visitor in a hurry gets, while the wasm is on its way.
import {
  appearsFrozen,
  arrive,
  button,
  link,
  main,
  middleOf,
  PHONE,
  ROUTES,
  running,
  title,
  visit,
} from "../support/site.js";
import { calls, deal, playRound, skipToEnd } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { dealWits, numbers } from "../support/wits.js";

const scene = (page) => page.getByRole("paragraph").filter({ hasText: "Dealing the cards…" });
const game = (page, name) => page.getByRole("radio", { name });

test("a level pressed early is dealt at once, and not dealt again", async ({ page }) => {
  await page.clock.install();
  const release = await arrive(page, "./");
  await link(page, "Medium").click();
  await expect(scene(page)).toBeVisible();
  await expect(link(page, "Medium")).toBeHidden();
  await expect(page.getByRole("log")).toContainText("Dealing");
  await page.clock.pauseAt(Date.now() + 60_000);
  release();
  // Less time passes in all than a deal would take.
  await appearsFrozen(calls(page));
  await expect(page.getByRole("log")).not.toContainText("Dealing");
  await expect(scene(page)).toHaveCount(0);
  await expect(page).toHaveURL(/level=medium&seed=\d+&deck=\w+/);
  await page.clock.resume();
  await page.goBack();
  await expect(button(page, "Resume Medium")).toBeVisible();
});

test("nor is Battle of Wits, whose board comes after its page", async ({ page }) => {
  await page.clock.install();
  const release = await arrive(page, "wits?level=hard");
  await page.clock.pauseAt(Date.now() + 60_000);
  release();
  // Less time passes in all than a deal would take.
  await appearsFrozen(numbers(page).and(page.locator(":enabled")));
  await expect(main(page)).toContainText("Take 4 of 7 tricks to win");
  await appearsFrozen(page.getByRole("log").getByText("Take 4 of 7 tricks to win"));
});

test("Battle of Wits, pressed early, starts with no second download", async ({ page }) => {
  const asked = [];
  page.on("request", (it) => asked.push(it.isNavigationRequest() ? "page" : it.url()));
  const release = await arrive(page, "./");
  await game(page, "Battle of Wits").check();
  await link(page, "Hard").click();
  await expect(scene(page)).toBeVisible();
  release();
  await expect(numbers(page).first()).toBeEnabled();
  expect(asked.filter((it) => it === "page")).toHaveLength(1);
  expect(asked.filter((it) => /sleuth_bg\.wasm/.test(it))).toHaveLength(1);

  await page.goBack();
  await expect(button(page, "Resume")).toBeVisible();
  await page.goForward();
  await expect(numbers(page).first()).toBeEnabled();
});

test("Back during an early deal is the landing page, with nothing dealt", async ({ page }) => {
  const release = await arrive(page, "./");
  await link(page, "Hard").click();
  await page.goBack({ waitUntil: "commit" });
  await expect(link(page, "Hard")).toBeVisible();
  release();
  await running(page);
  await expect(title(page)).toHaveText(/card game/);
  await expect(button(page, "Resume")).toHaveCount(0);
});

test("an early press costs no game that is under way", async ({ page }) => {
  await deal(page, "play?level=easy&seed=1");
  await playRound(page);
  const release = await arrive(page, "./");
  await link(page, "Hard").click();
  release();
  await expect(calls(page).first()).toBeEnabled();
  await link(page, "Sleuth home").click();
  await button(page, "1 more").click();
  await expect(button(page, "Resume Easy")).toBeVisible();
});

test("every control is a link or is disabled, but for the choice of game", async ({ page }) => {
  for (const route of ROUTES) {
    await arrive(page, route || "./");
    const enabled = page.locator(":is(button, input, select, textarea):enabled");
    await expect(enabled, route).toHaveCount(route ? 0 : 2);
  }
});

test("Forward brings an early deal back", async ({ page }) => {
  await arrive(page, "./");
  await link(page, "Hard").click();
  await page.goBack({ waitUntil: "commit" });
  await expect(scene(page)).toHaveCount(0);
  await page.goForward({ waitUntil: "commit" });
  await expect(scene(page)).toBeVisible();
});

test("Back from a failed download is the landing page", async ({ page, troubles }) => {
  let fail;
  const failed = new Promise((resolve) => (fail = resolve));
  await page.route("**/*.wasm", (route) => failed.then(() => route.abort()), { times: 1 });
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await link(page, "Hard").click();
  fail();
  await expect(main(page)).toContainText("could not be downloaded");
  await page.evaluate(() => history.back());
  await expect(title(page)).toHaveText(/card game/);
  troubles.length = 0;
});

test("the game that was played last is chosen from the first paint", async ({ page }) => {
  await dealWits(page, "wits?level=easy&seed=1");
  await skipToEnd(page);
  for (const name of ["Battle of Wits", "Classic"]) {
    const release = await arrive(page, "./");
    await expect(game(page, name)).toBeChecked();
    release();
    await running(page);
    await expect(game(page, name)).toBeChecked();
    await deal(page, "play?level=easy&seed=1");
    await playRound(page);
  }
});

test("whoever taps while they wait cannot hit a number as it appears", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const [path, choices] of [
    ["play?level=hard&seed=7", calls(page)],
    ["wits?level=hard&seed=7", numbers(page).and(page.locator(":enabled"))],
  ]) {
    const devtools = await page.context().newCDPSession(page);
    const release = await arrive(page, path);
    await page.mouse.click(200, 600);
    // The guard is an animation, and this holds it still.
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    release();
    await choices.first().waitFor();
    await page.mouse.click(...(await middleOf(choices.first())));
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await choices.last().click();
    await expect(page.getByRole("log")).toContainText("You call Assistants");
  }
});

test("a link to a game shows the deal until there is a board, or a reason for none", async ({
  page,
}) => {
  const release = await arrive(page, "wits?level=hard&seed=7");
  await expect(scene(page)).toBeVisible();
  release();
  await expect(numbers(page).first()).toBeEnabled();
  await expect(scene(page)).toHaveCount(0);
  await visit(page, "play?level=x");
  await expect(scene(page)).toHaveCount(0);
});

test("a bare address deals only the Daily", async ({ page }) => {
  await arrive(page, "play");
  await expect(title(page)).toHaveText("One moment");
  await expect(scene(page)).toHaveCount(0);
  await page.goto("daily", { waitUntil: "domcontentloaded" });
  await expect(scene(page)).toBeVisible();
});

test("a deck that does not come is a failed download", async ({ page, troubles }) => {
  await page.route("**/deck.json*", (route) => route.fulfill({ status: 503 }));
  await page.goto("play?level=hard&seed=7");
  await expect(main(page)).toContainText("could not be downloaded");
  await expect(scene(page)).toHaveCount(0);
  troubles.length = 0;
});
