import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { host } from "../../../scripts/lib/host.mjs";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
/** Where Cargo puts the native programs. */
export const TARGET = resolve(DIST, "..", process.env.CARGO_TARGET_DIR ?? "target");

const isFromPartLoader = (message) => message.location().url.endsWith("/__wasm_split.js");

/** Notes in `troubles` whatever goes wrong in any of the context's pages. Once `wasCut` says that
 * the test has broken the connection, any download that was under way may fail. */
export function watch(context, troubles, wasCut = () => false) {
  context.on("weberror", (error) => troubles.push(error.error().stack));
  context.on("console", (message) => {
    const expected = /status of 404|ERR_INTERNET_DISCONNECTED|WebSocket connection to/;
    const text = message.text();
    if (wasCut() && text.startsWith("Failed to load resource: net::")) return;
    // Leaving the landing page cuts its prefetch short. A part that is needed fails on the screen.
    if (/Failed to fetch|NetworkError|AbortError/.test(text) && isFromPartLoader(message)) return;
    if (message.type() === "error" && !expected.test(text)) troubles.push(text);
  });
  context.on("response", (response) => {
    const missing = response.status() === 404 && !response.request().isNavigationRequest();
    if (missing && !response.url().includes("/portraits/")) troubles.push(response.url());
  });
  context.on("request", (request) => {
    if (!/^(http:\/\/localhost:|data:|blob:|about:)/.test(request.url()))
      troubles.push(request.url());
  });
}

/** Every test runs against dist/ under a sub-path, and fails on any error, breach of the
 * Content-Security-Policy or request to another host, unless it empties `troubles` itself. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const site = await host({ folder: DIST, base: "/sleuth/" });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  troubles: [
    async ({ context }, use) => {
      const troubles = [];
      watch(context, troubles);
      await use(troubles);
      expect(troubles).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
