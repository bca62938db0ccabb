// One game of each kind in Safari's engine.
import { test as base, expect } from "@playwright/test";
import { host } from "../../../scripts/lib/host.mjs";
import { startServer } from "../support/server.js";
import { siteDeck } from "../support/site.js";
import { DIST } from "../support/test.js";
import { withWebKit } from "../support/webkit.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  webkit: async ({}, use) => {
    const site = await host({ folder: DIST, base: "/sleuth/" });
    await withWebKit((it) => use({ ...it, open: (path) => it.visit(site.url + path) }));
    site.close();
  },
});
test.skip(process.platform !== "linux", "WebKitWebDriver needs Linux");

const playUntil = (webkit, ending, move) =>
  expect
    .poll(async () => move().then(webkit.text), { intervals: [20], timeout: 100_000 })
    .toMatch(ending);

test("WebKit plays Sleuth, with solid dialogs and a logo, and records it", async ({ webkit }) => {
  await webkit.open("play?level=hard&seed=7&length=quick");
  await webkit.press("Game stats");
  const style = (selector, property) =>
    webkit.run(`getComputedStyle(document.querySelector("${selector}")).${property}`);
  expect(await style("dialog", "backgroundColor")).toBe("rgb(251, 250, 248)");
  expect(await style(".logo", "backgroundColor")).toBe("rgb(10, 18, 42)");
  await webkit.press("Close");
  const move = () => webkit.tryPress(`1${siteDeck.attributes[0].name}|Continue`);
  await playUntil(webkit, /Final count/, move);
  await webkit.open("records");
  expect(await webkit.text()).toContain("Hard, quickPlayed1");
});

test("WebKit plays Battle of Wits", async ({ webkit }) => {
  await webkit.open("wits?level=mastermind&seed=7");
  const move = () => webkit.tryPress(`1${siteDeck.attributes[0].name} |Answer|Continue`);
  await playUntil(webkit, /wins? \d–\d.*The debrief/, move);
});

test("WebKit plays online", async ({ webkit }) => {
  const server = await startServer();
  try {
    await webkit.visit(`${server.url}online`);
    for (const name of ["Open a room", "Hard", "Deal"]) await webkit.press(name);
    await playUntil(webkit, /Round 3|Final count/, () =>
      webkit.tryPress(`1${siteDeck.attributes[0].name}|Continue`),
    );
  } finally {
    await server.kill();
  }
});

test("WebKit draws every lazy page with no network and no page load", async ({ webkit }) => {
  const site = await host({ folder: DIST, base: "/sleuth/", maxAge: 0 });
  await webkit.visit(site.url);
  const isStored = () => webkit.run("!!navigator.serviceWorker.controller");
  await expect.poll(isStored, { timeout: 60_000 }).toBe(true);
  site.close();
  await webkit.run("window.samePage = true");
  for (const [name, words] of [
    ["Daily Case", "Whoever was"],
    ["Casebook", "The Hollow Marrow"],
    ["Case 1", "Colonel Crumb"],
    ["Records", "Your rank"],
    ["Workshop", "Start from nothing"],
    ["More games", "The games shelf"],
    ["QWETHT", "Knight"],
  ]) {
    await webkit.run(
      "[...document.links].find((it) => it.text.startsWith(arguments[0])).click()",
      name,
    );
    await expect.poll(() => webkit.run("document.body.textContent")).toContain(words);
  }
  expect(await webkit.run("window.samePage")).toBe(true);
});

test("WebKit plays Simon", async ({ webkit }) => {
  await webkit.open("simon");
  await webkit.press("Start");
  await expect.poll(webkit.text).toContain("Your turn");
  const said = await webkit.run(`document.querySelector("[role=log]").textContent`);
  const [first] = said.match(/Green|Red|Yellow|Blue/);
  await webkit.press(first);
  await expect.poll(webkit.text).toContain("Your turn: 0 of 2");
  await webkit.press(first === "Red" ? "Blue" : "Red");
  await expect.poll(webkit.text).toMatch(/Game over.*Score 1/);
});

test("WebKit plays Smoothie Moves", async ({ webkit }) => {
  await webkit.open("smoothie");
  await webkit.press("Easy");
  await webkit.press("Play");
  // Every pair of cups in turn, less those that are matched already.
  const covered = (cup) => webkit.run(`!!document.querySelector('[aria-label="Cup ${cup}"]')`);
  const lowered = () => webkit.run(`!document.querySelector(".lifted:not(.matched)")`);
  for (let first = 1; first < 8; first++) {
    for (let second = first + 1; second <= 8; second++) {
      await expect.poll(lowered).toBe(true);
      if (!(await covered(first)) || !(await covered(second))) continue;
      await webkit.press(`Cup ${first}$`);
      await webkit.press(`Cup ${second}$`);
    }
  }
  await expect.poll(webkit.text).toMatch(/Score \d+/);
});

test("WebKit plays QWETHT", async ({ webkit }) => {
  await webkit.open("qwetht");
  await playUntil(webkit, /Start a new/, () => webkit.tryPress("Thief|Let's go|Do it|Keep going"));
  await webkit.open("records");
  expect(await webkit.text()).toMatch(/Thief(01|10)/);
});
