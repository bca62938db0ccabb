// Prints the tables in docs/performance.md. Run it with scripts/bench.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { host } from "../../../scripts/lib/host.mjs";
import * as sizes from "../support/bytes.js";
import { startServer } from "../support/server.js";
import { DIST } from "../support/test.js";
import { audit } from "./lighthouse.js";
import { memoryAfter } from "./memory.js";
import { browser, inTurns, onPhone } from "./phone.js";
import { mastermindMoves, pressToResponse, pressWithSaves } from "./presses.js";
import { header, kb, median, ms, row, spread } from "./table.js";
import { coldVisit, returnVisit } from "./visits.js";
import { importing, keystrokes } from "./workshop.js";

const [parts, against] = process.argv.slice(2);
const site = await host({ folder: DIST, base: "/sleuth/" });
const other = against && (await host({ folder: against, base: "/sleuth/" }));

const run = (measure, options) => () => onPhone(site, measure, options);
/** Without another build, there is nothing to measure. */
const runOther = (measure) => () => other && onPhone(other, measure);

async function times() {
  const back = (game) => run(returnVisit(game, site), { serviceWorkers: "allow" });
  const [theirs, classic, wits, classicBack, witsBack] = await inTurns([
    runOther(coldVisit("Classic")),
    run(coldVisit("Classic")),
    run(coldVisit("Battle of Wits")),
    back("Classic"),
    back("Battle of Wits"),
  ]);
  header("Measure", "This build", "The other, cold", "Ratio");
  for (const [measure, ours, key] of [
    ["First paint", classic, "painted"],
    ["Cold visit to the first call", classic, "firstCall"],
    ["The same in Battle of Wits", wits, "firstCall"],
    ["Return visit to the first call", classicBack, "firstCall"],
    ["The same in Battle of Wits", witsBack, "firstCall"],
  ]) {
    const [time, base] = [ours, theirs].map((runs) => median(runs.map((it) => it?.[key])));
    row(measure, ms(time), base ? ms(base) : "", base ? (time / base).toFixed(2) : "");
  }

  const games = [runOther(pressToResponse), run(pressWithSaves(0)), run(pressWithSaves(49))];
  const [before, one, fifty] = (await inTurns(games, 3)).map((it) => it.flat());
  header("Median; worst", "This build", "The other");
  row("Press to visible response", spread(one), other ? spread(before) : "");
  row("The same with fifty saved games", spread(fifty), "");
  row("Mastermind's move in Battle of Wits", spread(await onPhone(site, mastermindMoves)), "");
}

async function bytes() {
  const folder = mkdtempSync(`${tmpdir()}/sleuth-`);
  const server = await startServer({ data: `${folder}/rooms.sqlite` });
  header("Fetched", "gzip", "Brotli");
  for (const [measure, visit] of [
    ["The landing page's HTML, which is all that its paint needs", sizes.landingPage],
    ["To the first move of the classic game", sizes.firstMove],
    ["To the first move of Battle of Wits, from a link", sizes.firstWitsMove],
    ["Simon", sizes.smallGame("simon")],
    ["Smoothie Moves", sizes.smallGame("smoothie")],
    ["QWETHT", sizes.smallGame("qwetht")],
    ["The listing's first screen, before the wasm", sizes.listingsFirstScreen],
    ["The listing, scrolled to the end", sizes.listing],
    ["The workshop", sizes.smallGame("workshop")],
  ]) {
    const fetched = async (from) => kb((await onPhone(from, visit, { quick: true })).bytes);
    row(measure, await fetched(site), await fetched(server));
  }
  await server.kill();
  rmSync(folder, { recursive: true });
}

async function workshop() {
  header("In the workshop", "No throttling", "Slowed");
  for (const [measure, work, runs] of [
    ["Importing 500 cards: median; worst", importing, 5],
    ["A keystroke at 16 cards: median; worst", keystrokes(16, 150), 1],
    ["The same at 500 cards", keystrokes(500, 150), 1],
    ["The same while the balance panel works", keystrokes(500, 800), 1],
  ]) {
    const results = await inTurns([run(work, { quick: true }), run(work)], runs);
    row(measure, ...results.map((it) => spread(it.flat())));
  }
}

async function memory() {
  header("Games played", "DOM nodes", "Listeners", "JavaScript heap", "Wasm memory");
  for (const it of await onPhone(site, memoryAfter([10, 100, 200]), { quick: true })) {
    row(it.games, it.nodes, it.listeners, kb(it.heap), kb(it.wasm));
  }
}

function simulator() {
  header("`deck simulate`, odds against", "Games a second");
  for (const [game, player, games] of [
    ["classic", "hard", 2_000_000],
    ["classic", "mastermind", 100_000],
    ["wits", "hard", 5_000],
    ["wits", "mastermind", 1_000],
  ]) {
    const started = performance.now();
    const options = ["--game", game, "--second", player, "--games", String(games)];
    execFileSync(
      `${DIST}/../target/release/deck`,
      ["simulate", `${DIST}/detectives.json`, ...options],
      { stdio: "ignore" },
    );
    const rate = (games * 1000) / (performance.now() - started);
    row(`${player}, ${game}`, rate.toLocaleString("en", { maximumSignificantDigits: 3 }));
  }
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
const PARTS = { times, bytes, workshop, memory, lighthouse: () => audit(site), simulator };
for (const part of parts.split(",")) await PARTS[part]?.();
await browser.close();
site.close();
if (other) other.close();
