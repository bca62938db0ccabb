// Presses that land on something which has just changed. They go by position, as fingers do.
import {
  button,
  deckOf,
  dialog,
  importDeck,
  importFile,
  main,
  middleOf,
  pass,
  reload,
  running,
  SIXTEEN,
  settled,
  stopClock,
  stored,
  title,
  visit,
  visitFrozen,
} from "../support/site.js";
import { again, calls, deal } from "../support/sleuth.js";
import {
  cupNames,
  cups,
  frozenSimon,
  hearSequence,
  PADS,
  repeatSequence,
} from "../support/small-games.js";
import { expect, test } from "../support/test.js";
import { numbers } from "../support/wits.js";

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

const faceDown = (page) => page.getByRole("img", { name: "Face down" });
const tap = (page, [x, y]) => page.touchscreen.tap(x, y);

/** Lets time pass until just after something appears. */
async function passUntil(page, appears) {
  while (!(await appears.count())) await page.clock.runFor(50);
}

/** Presses each of these where it is, at once, with a mouse that never counts a second click. */
async function pressAll(page, controls) {
  for (const control of await controls.all()) await page.mouse.click(...(await middleOf(control)));
}

test("in Battle of Wits a tap meant for a card or for Show makes no move", async ({ page }) => {
  await visitFrozen(page, "wits?level=easy&seed=7");
  await pass(page, 1500);
  await numbers(page).first().click();
  await passUntil(page, button(page, "Answer"));
  await pressAll(page, button(page, "Answer"));
  await pass(page, 500);
  await expect(main(page)).toContainText("Bertie calls");

  await page.clock.resume();
  await visit(page, "wits?level=friend&seed=7");
  await button(page, "Show").waitFor();
  await stopClock(page);
  await pass(page, 500);
  await button(page, "Show").click();
  await passUntil(page, numbers(page));
  await pressAll(page, numbers(page));
  await pass(page, 500);
  await expect(numbers(page)).toHaveCount(4);
});

test("between two players no timer, Continue or Resume turns a card up", async ({ page }) => {
  await visitFrozen(page, "play?level=friend&seed=88&length=quick");
  const next = await middleOf(button(page, "Continue"));
  for (let round = 1; round <= 4; round++) {
    await passUntil(page, button(page, "Show"));
    await tap(page, next);
    await page.keyboard.press("Enter");
    await pass(page, 3000);
    await expect(faceDown(page)).toHaveCount(2);
    const [, owner] = (await main(page).textContent()).match(/Pass to (Player \d)/);
    await button(page, `Show ${owner}’s card`).click();
    await pressAll(page, calls(page));
    await pass(page, 500);
    await expect(faceDown(page)).toHaveCount(1);
    if (round < 4) await calls(page).first().click();
  }
  await page.clock.resume();
  await reload(page);
  await expect(faceDown(page)).toHaveCount(2);
});

test("a press just after each of Sleuth's timers takes no result away", async ({ page }) => {
  const deck = await importDeck(page, deckOf([1, 2, 3, 4].map((n) => [n, n])));
  await visitFrozen(page, `play?level=easy&seed=2&${deck}`);
  const next = await middleOf(button(page, "Continue"));
  const headline = page.locator(".headline");
  const timed = new Set();
  while (!(await again(page).count())) {
    if (await calls(page).count()) await calls(page).first().click();
    const before = await headline.allTextContents();
    while (`${await headline.allTextContents()}` === `${before}`) await page.clock.runFor(100);
    const [now] = await headline.allTextContents();
    if (!now) break;
    timed.add(now);
    await page.mouse.click(...next);
    // A wait for the computer is the only thing that such a press may cut short.
    if (now !== "Rival’s call") await expect(headline).toHaveText(now);
  }
  expect([...timed]).toEqual(
    expect.arrayContaining(["Your call", "Rival’s call", "You lose the round"]),
  );
  const address = page.url();
  await pressAll(page, again(page).or(button(page, "Replay")));
  await pass(page, 500);
  await expect(page).toHaveURL(address);
  await again(page).click();
  await expect(page).not.toHaveURL(address);
});

test("at Manual pace, Continue by key or finger as a result appears leaves it", async ({
  page,
}) => {
  await page.clock.install();
  await deal(page, "play?level=easy&seed=1");
  await stopClock(page);
  await calls(page).first().click();
  await pass(page, 700);
  await tap(page, await middleOf(button(page, "Continue")));
  await button(page, "Continue").press("Enter");
  await pass(page, 500);
  await expect(main(page)).toContainText("Round 1");
  await button(page, "Continue").click();
  await expect(main(page)).toContainText("Round 2");
});

test("a double tap is one press, though the browser counts no clicks", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(UIEvent.prototype, "detail", { value: 1 }));
  await page.clock.install();
  await deal(page, "play?level=easy&seed=1");
  await stopClock(page);
  await pass(page, 500);
  await calls(page).first().click();
  for (const name of ["Continue", "Game stats"]) {
    const place = await middleOf(button(page, name));
    await tap(page, place);
    await pass(page, 200);
    await tap(page, place);
  }
  await expect(dialog(page)).toBeVisible();
  await expect(main(page)).toContainText(/Round 1.* [v=] /);
});

test("each quick tap on a stepper counts", async ({ page }) => {
  await importFile(page, SIXTEEN);
  await button(page, "Next card").dblclick();
  await expect(main(page)).toContainText("3 of 16");
  await button(page, "Add a card").dblclick();
  await expect(main(page)).toContainText("of 18");
  await page.clock.setFixedTime(new Date("2027-03-10T12:00Z"));
  await visit(page, "calendar");
  await button(page, "Earlier month").dblclick();
  await expect(main(page)).toContainText("January 2027");
});

test("in QWETHT a second press never lands on the next choice", async ({ page }) => {
  await visitFrozen(page, "qwetht");
  for (const name of ["Thief", "Let's go", "Run away", "Keep going"]) {
    await button(page, name).click();
    const story = await main(page).textContent();
    await pass(page, 300);
    await pressAll(page, main(page).getByRole("button"));
    await pass(page, 200);
    await expect(main(page)).toHaveText(story);
  }
});

test("Simon's result outlasts a press as it appears", async ({ page }) => {
  const [heard, wait] = await frozenSimon(page);
  await button(page, "Start").click();
  await passUntil(page, page.getByText("Watch"));
  await pressAll(page, button(page, PADS.join("|")));
  await repeatSequence(page, heard, wait);
  const [right] = await hearSequence(page, heard, wait);
  await button(page, right === "Red" ? "Blue" : "Red").click();
  await button(page, "Start").click();
  await passUntil(page, dialog(page));
  await pressAll(page, dialog(page).getByRole("button"));
  await page.mouse.click(2, 2);
  await expect(dialog(page)).toContainText("Score 1");
});

test("in Smoothie Moves a late press takes neither a friend's go nor the result", async ({
  page,
}) => {
  await visitFrozen(page, "smoothie");
  for (const name of ["Easy", "Two players", "Play"]) await button(page, name).click();
  await pass(page, 500);
  const seen = [];
  const lift = async (at) => {
    await cups(page).nth(at).click();
    seen[at] = (await cupNames(page))[at].match(/: (\w+)/)[1];
  };
  for (let at = 0; at < 8; at += 2) {
    await lift(at);
    await lift(at + 1);
    if (seen[at] === seen[at + 1]) continue;
    await passUntil(page, page.getByRole("button", { name: `Cup ${at + 1}`, exact: true }));
    await pressAll(page, cups(page));
    await tap(page, await middleOf(cups(page).nth(at)));
    await expect(main(page)).toContainText(`Moves ${at + 2}`);
    await pass(page, 500);
  }
  for (const at of [...seen.keys()].sort((a, b) => seen[a].localeCompare(seen[b])))
    if (!(await cupNames(page))[at].includes(":")) await lift(at);
  await button(page, "Restart").click();
  await passUntil(page, button(page, "Play again"));
  await pressAll(page, main(page).getByRole("button"));
  await expect(title(page)).toHaveText(/wins?!/);
});

test.describe("before the wasm arrives", () => {
  async function loadSlowly(page) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()), { times: 1 });
    await page.reload({ waitUntil: "domcontentloaded" });
    return async () => {
      release();
      await running(page);
    };
  }

  test("no page offers a new game over a saved one", async ({ page }) => {
    for (const [route, start] of [
      ["simon", "Start"],
      ["smoothie", "Play"],
      ["qwetht", "Knight"],
    ]) {
      await visit(page, route);
      await button(page, start).click();
      await settled(page);
      const saved = await stored(page);
      const arrive = await loadSlowly(page);
      await expect(button(page, start)).toBeDisabled();
      await arrive();
      expect(await stored(page)).toEqual(saved);
    }
  });

  test("a link to another deck does not offer the detectives", async ({ page }) => {
    await visit(
      page,
      `./?${await importDeck(
        page,
        deckOf([
          [1, 2],
          [2, 1],
        ]),
      )}`,
    );
    const arrive = await loadSlowly(page);
    await expect(main(page)).toHaveText("Finding the deck…");
    await arrive();
    await expect(title(page)).toHaveText("Untitled deck");
  });
});
