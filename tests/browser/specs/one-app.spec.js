// One document shows every page, and downloads the heavy ones as they are wanted.
import { appendFileSync } from "node:fs";
import { host } from "../../../scripts/lib/host.mjs";
import { rebuild, releaseOf } from "../support/offline.js";
import {
  BACKUP,
  button,
  file,
  HEADINGS,
  importDeck,
  link,
  main,
  SIXTEEN,
  section,
  title,
  visit,
} from "../support/site.js";
import { calls, deal, playRound } from "../support/sleuth.js";
import { DIST, expect, test } from "../support/test.js";
import { paste, ROADS } from "../support/workshop.js";

const PARTS = /\/(split|chunk)_\w+\.wasm/;
const cutOff = (page) => page.route(PARTS, (route) => route.abort());

test("no page load lies between any two screens, nor Back and Forward @firefox", async ({
  page,
}) => {
  await visit(page, "");
  await page.evaluate(() => Object.assign(window, { samePage: true }));
  const steps = [
    [link(page, "Daily Case"), HEADINGS.daily],
    [section(page, "Casebook"), "Casebook"],
    [link(page, "The Hollow Marrow"), "The Hollow Marrow"],
    [section(page, "Decks"), "Decks"],
    [section(page, "Records"), "Records"],
    [section(page, "Workshop"), "The Workshop"],
    [section(page, "How to Play"), "How to Play"],
    [section(page, "Detectives"), "The Detectives"],
    [link(page, "Print and play"), "Print and play"],
    ...["Simon", "Smoothie Moves", "QWETHT"].flatMap((name) => [
      [section(page, "More games"), /shelf/],
      [link(page, name), name],
    ]),
  ];
  for (const [way, heading] of steps) {
    await way.click();
    await expect(title(page)).toHaveText(heading);
  }
  for (const [, heading] of steps.toReversed().slice(1)) {
    await page.evaluate(() => history.back());
    await expect(title(page)).toHaveText(heading);
  }
  await page.evaluate(() => history.forward());
  await expect(title(page)).toHaveText("Casebook");
  expect(await page.evaluate(() => window.samePage)).toBe(true);
});

test("pointing at the way to a page downloads it", async ({ page }) => {
  await visit(page, "");
  for (const [way, part] of [
    [page.getByRole("radio", { name: "Battle of Wits" }), /split_wits/],
    [section(page, "Records"), /split_records/],
  ])
    await Promise.all([page.waitForRequest(part), way.hover()]);
});

test("the landing page fetches the Daily Case, each file once", async ({ page }) => {
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await Promise.all([page.waitForRequest(/split_cases/), visit(page, "")]);
  await page.waitForLoadState("networkidle");
  await page.route(/\.(wasm|txt|json)$/, (route) => route.abort());
  await link(page, "Daily Case").click();
  await expect(button(page, "Begin")).toBeVisible();
  expect(files.filter((it) => it.endsWith("/daily.txt"))).toHaveLength(1);
});

test("a page that cannot be downloaded says so alone, and can try again", async ({
  page,
  troubles,
}) => {
  await deal(page, "play?level=easy&seed=1");
  await playRound(page);
  await cutOff(page);
  await section(page, "Workshop").click();
  await expect(main(page)).toContainText("could not be downloaded");
  await link(page, "Resume").click();
  await expect(main(page)).toContainText(/You (win|lose) the round|A draw/);
  await section(page, "Workshop").click();
  await button(page, "Try again").waitFor();
  await page.unroute(PARTS);
  await button(page, "Try again").click();
  await expect(title(page)).toHaveText("The Workshop");
  troubles.length = 0;
});

test("with a workshop deck saved, a failed download leaves the landing page", async ({
  page,
  troubles,
}) => {
  const deck = await importDeck(page, SIXTEEN);
  await cutOff(page);
  await visit(page, "");
  const decks = page.getByRole("combobox", { name: "Deck" });
  await decks.selectOption("Untitled deck");
  await expect(page.getByRole("alert")).toContainText("could not be opened");
  await expect(decks.getByRole("option", { selected: true })).toHaveText("The detectives");
  await button(page, "Easy").click();
  await expect(calls(page).first()).toBeEnabled();

  await visit(page, `./?${deck}`);
  await button(page, "Try again").waitFor();
  await page.unroute(PARTS);
  await button(page, "Try again").click();
  await expect(title(page)).toHaveText("Untitled deck");
  troubles.length = 0;
});

test("a backup can be chosen again after a failed download", async ({ page, troubles }) => {
  await visit(page, "records");
  const choose = () =>
    page.getByLabel("Import a backup").setInputFiles(file("backup.json", BACKUP));
  await cutOff(page);
  await choose();
  await expect(page.getByRole("status")).toContainText("Check your connection");
  await page.unroute(PARTS);
  await choose();
  await expect(page.getByRole("status")).toContainText("Imported");
  troubles.length = 0;
});

test("a tab whose release has left the host reloads, and loses nothing", async ({
  page,
  troubles,
}, info) => {
  const deployed = { folder: DIST, base: "/sleuth/" };
  const site = await host(deployed);
  await deal(page, `${site.url}play?level=easy&seed=1`);
  await playRound(page);
  const old = await releaseOf(page);
  deployed.folder = rebuild(info.outputPath("next"), (it) =>
    appendFileSync(`${it}/sleuth.js`, ";"),
  );
  await section(page, "Workshop").click();
  await button(page, "Try again").click();
  await expect(button(page, "Start from nothing")).toBeEnabled();
  expect(await releaseOf(page)).not.toBe(old);
  await expect(link(page, "Resume")).toBeVisible();
  site.close();
  troubles.length = 0;
});

test("a host need not know what wasm is", async ({ page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }),
  );
  await visit(page, "simon");
  await expect(button(page, "Start")).toBeEnabled();
});

test("a link from a small game goes to its own part of the records", async ({ page }) => {
  await visit(page, "simon");
  await button(page, "High scores").click();
  await link(page, "All records").click();
  await expect(page.getByRole("region", { name: "Simon" })).toBeFocused();
});

test("Back returns to where a page was scrolled to", async ({ page }) => {
  await visit(page, "detectives");
  const last = page.getByRole("listitem").last().getByRole("link");
  await last.click();
  await expect(link(page, "All detectives")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect(title(page)).toBeFocused();
  await expect(last).toBeInViewport();
});

test("a game's notice and its commentary stay behind with it", async ({ page }) => {
  await deal(page, "play?level=easy&seed=1&moves=1.0");
  await expect(page.getByRole("alert")).toContainText("no score to beat");
  await section(page, "Records").click();
  await expect(title(page)).toHaveText("Records");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("log")).toBeEmpty();
});

test("an import that ends late is kept, and leaves the player where they are", async ({ page }) => {
  await visit(page, "workshop");
  await page.evaluate(() => {
    const { readAsArrayBuffer } = FileReader.prototype;
    FileReader.prototype.readAsArrayBuffer = function (blob) {
      window.finishReading = () => readAsArrayBuffer.call(this, blob);
    };
  });
  await page.getByLabel("Import a file").setInputFiles(file("deck.json", SIXTEEN));
  await section(page, "Play").click();
  await expect(button(page, "Easy")).toBeVisible();
  await page.evaluate(() => window.finishReading());
  await expect(page.getByRole("combobox", { name: "Deck" })).toBeVisible();
  await expect(title(page)).toHaveText(/card game/);
});

test("the header's link leaves a table that is being checked", async ({ page }) => {
  await visit(page, "workshop");
  await paste(title(page), ROADS);
  await button(page, "Make the deck").waitFor();
  await section(page, "Workshop").click();
  await expect(title(page)).toHaveText("The Workshop");
});
