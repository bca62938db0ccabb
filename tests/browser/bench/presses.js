// How soon the game answers. Times are taken inside the page.
import { button, stored, visit } from "../support/site.js";
import { again, calls, deal } from "../support/sleuth.js";
import { numbers } from "../support/wits.js";

/** A press lasts about this long, and is timed from its release. */
const FINGER = { delay: 80 };

/** From each press of a quick case to the end of the frame that answers it. */
export async function pressToResponse(page) {
  await deal(page, "play?level=easy&seed=3&length=quick");
  await page.evaluate(() => {
    window.presses = [];
    const time = ({ timeStamp }) => {
      const note = () => window.presses.push(performance.now() - timeStamp);
      requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    };
    addEventListener("click", time, true);
  });
  while (!(await again(page).count())) {
    await calls(page)
      .or(button(page, "Continue"))
      .and(page.locator(":enabled"))
      .first()
      .click(FINGER);
    await page.waitForTimeout(900);
  }
  return page.evaluate(() => window.presses);
}

/** The same, beside other games under way. The first twelve have decks of 500 cards. */
export const pressWithSaves = (others) => async (page) => {
  await deal(page, "play?level=hard&seed=1");
  const [, saved] = Object.entries(await stored(page)).find(([key]) => key.includes("game/"));
  const games = Array.from({ length: others }, (_, at) => {
    const { version, data } = JSON.parse(saved);
    const cards = data.deck.detectives;
    for (let card = cards.length; at < 12 && card < 500; card++) {
      cards.push({ ...cards[card % 16], name: `Agent ${card}`, slug: `agent-${card}` });
    }
    const game = { ...data, id: at + 1, seed: at + 100, deck_source: "workshop" };
    return [`sleuth:game/${game.id}`, JSON.stringify({ version, data: game })];
  });
  await page.goto("LICENSE.txt");
  await page.evaluate((all) => {
    localStorage.clear();
    for (const [key, game] of all) localStorage.setItem(key, game);
  }, games);
  const presses = await pressToResponse(page);
  const kept = Object.keys(await stored(page)).filter((key) => key.startsWith("sleuth:game/"));
  if (kept.length !== others + 1) throw new Error(`Only ${kept.length} games could be opened`);
  return presses;
};

/** How long Mastermind takes over each move of a few games of Battle of Wits. */
export async function mastermindMoves(page) {
  // A timer's callback runs the reducer, and with it the computer. Yew draws
  // afterwards, on timers with no wait.
  await page.addInitScript(() => {
    const start = setTimeout;
    window.timers = [];
    window.setTimeout = (callback, wait) =>
      start(() => {
        const began = performance.now();
        callback();
        if (wait > 0) window.timers.push(performance.now() - began);
      }, wait);
  });
  const moves = [];
  for (const seed of [1, 2, 3]) {
    await visit(page, `wits?level=mastermind&seed=${seed}`);
    for (let trick = 1; trick <= 7; trick++) {
      await (trick % 2 ? numbers(page).first() : button(page, "Answer")).click();
    }
    await again(page).waitFor();
    const timers = await page.evaluate(() => window.timers);
    moves.push(...timers.toSorted((a, b) => b - a).slice(0, 7));
  }
  return moves;
}
