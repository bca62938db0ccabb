// The phone that everything is measured on.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";

/** Times are medians of this many runs. */
const RUNS = 5;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export const browser = await chromium.launch(launchOptions());

/** A new tab, on slow 4G and a CPU slowed four times, unless it is `quick`. */
async function openTab(context, quick) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  if (!quick) {
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  return page;
}

/** Runs `measure` in a tab of a phone that has never been to the site. */
export async function onPhone(site, measure, { quick = false } = {}) {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({
    baseURL: site.url,
    viewport,
    serviceWorkers: "block",
  });
  const result = await measure(await openTab(context, quick));
  await context.close();
  return result;
}

/** Every result of each of these. They take turns, so that a noisy minute harms all alike. */
export async function inTurns(measures, runs = RUNS) {
  const results = measures.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, measure] of measures.entries()) results[at].push(await measure());
  }
  return results;
}
