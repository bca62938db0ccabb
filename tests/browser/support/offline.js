import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { DIST, expect, TARGET } from "./test.js";

export const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");

/** Waits until the worker has this page's release, and is in charge. */
export async function cached(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const settled = async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return installing || waiting ? [] : caches.keys();
  };
  await expect
    .poll(() => page.evaluate(settled), { timeout: 30_000 })
    .toContainEqual(expect.stringContaining(await releaseOf(page)));
}

/** Another release in this folder, by the real pre-renderer, after `change` has edited its files. */
export function rebuild(folder, change, rooms = "") {
  cpSync(`${DIST}/../target/trunk-output`, folder, { recursive: true });
  change(folder);
  execFileSync(`${TARGET}/debug/prerender`, [folder, "/sleuth/", rooms]);
  return folder;
}
