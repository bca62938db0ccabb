import { link, visit } from "../support/site.js";

/** Runs in the page: plays whole games, and stops at the first call of the next. */
async function play(games) {
  const find = (selector) => document.querySelector(selector);
  for (let left = games; left > 0 || !find("section button:enabled"); ) {
    if (find(".again")) left--;
    (find(".again") ?? find(".seat button:enabled") ?? find(".continue"))?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export const memoryAfter = (totals) => async (page, devtools) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      window.wasm = instance.exports.memory;
      return instance;
    };
  });
  await visit(page, "play?level=hard&seed=1");
  await devtools.send("Performance.enable");
  const rows = [];
  for (const games of totals) {
    await page.evaluate(play, games - (rows.at(-1)?.games ?? 0));
    // Always measured on the same screen, once the browser has let go of the last game's pictures.
    await link(page, "Sleuth home").click();
    for (let sweep = 0; sweep < 4; sweep++) {
      await page.waitForTimeout(700);
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const { metrics } = await devtools.send("Performance.getMetrics");
    const metric = (name) => metrics.find((it) => it.name === name).value;
    rows.push({
      games,
      nodes: metric("Nodes"),
      listeners: metric("JSEventListeners"),
      heap: metric("JSHeapUsedSize"),
      wasm: await page.evaluate(() => window.wasm.buffer.byteLength),
    });
    await page.goBack();
  }
  return rows;
};
