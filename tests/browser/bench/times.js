// Times are taken inside the page, so that the driver's own delays are not counted.
import { button, visit } from "../support/site.js";
import { again, calls, deal } from "../support/sleuth.js";
import { numbers } from "../support/wits.js";

/** A press lasts about this long, and is timed from its release. */
const FINGER = { delay: 80 };

export async function landing(page, devtools) {
  const arrivals = [];
  let paintedAt;
  devtools.on("Network.dataReceived", (it) => arrivals.push(it));
  devtools.on("Page.lifecycleEvent", ({ name, timestamp }) => {
    if (name === "firstContentfulPaint") paintedAt = timestamp;
  });
  await devtools.send("Page.enable");
  await devtools.send("Page.setLifecycleEventsEnabled", { enabled: true });
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: "layout-shift", buffered: true });
    addEventListener("sleuth:ready", () => performance.mark("running"));
  });
  await visit(page, "");
  await page.waitForLoadState("networkidle");

  const { html, ...times } = await page.evaluate(() => ({
    html: performance.getEntriesByType("navigation")[0].transferSize,
    painted: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    running: performance.getEntriesByName("running")[0].startTime,
    shift: window.shift,
  }));
  // The page itself, and as much of any other file as had arrived by then.
  const others = arrivals.filter(
    (it) => it.requestId !== arrivals[0].requestId && it.timestamp <= paintedAt,
  );
  return { ...times, bytes: others.reduce((sum, it) => sum + it.dataLength, html) };
}

export const levelToFirstMove = (skip) => async (page) => {
  await visit(page, "");
  await page.waitForLoadState("networkidle");
  await page.evaluate((skipping) => {
    window.elapsed = new Promise((resolve) => {
      const watch = (pressed) => {
        if (document.querySelector("section button:enabled")) {
          setTimeout(() => resolve(performance.now() - pressed));
          return;
        }
        if (skipping) document.querySelector(".continue")?.click();
        requestAnimationFrame(() => watch(pressed));
      };
      addEventListener("click", (event) => requestAnimationFrame(() => watch(event.timeStamp)), {
        once: true,
        capture: true,
      });
    });
  }, skip);
  await button(page, "Hard").click(FINGER);
  return page.evaluate(() => window.elapsed);
};

/** From each press of a quick case to the end of the frame that answers it. */
export async function pressToResponse(page) {
  await deal(page, "play?level=easy&seed=3&length=quick");
  await page.evaluate(() => {
    window.presses = [];
    const time = ({ timeStamp }) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.presses.push(performance.now() - timeStamp)),
      );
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
