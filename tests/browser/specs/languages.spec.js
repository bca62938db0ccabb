import { mkdirSync, writeFileSync } from "node:fs";
import { host } from "../../../scripts/lib/host.mjs";
import { checkAccessibility } from "../support/axe.js";
import { checkWords } from "../support/layout.js";
import { cached, rebuild } from "../support/offline.js";
import { test as online, openRoom, players } from "../support/online.js";
import {
  arrive,
  button,
  copied,
  dialog,
  link,
  main,
  ROUTES,
  reload,
  running,
  settled,
  stored,
  title,
  visit,
} from "../support/site.js";
import { calls, deal, lastSaid, playRound, proceed, QUICK, skipToEnd } from "../support/sleuth.js";
import { DIST, expect, test } from "../support/test.js";
import { paste, ROADS } from "../support/workshop.js";

const GERMAN_LANDING = "Das Kartenspiel der großen Detektive";
const root = (page) => page.locator("html");
const language = (page) => dialog(page).getByRole("combobox", { name: "Language" });

async function choose(page, name) {
  await button(page, "Settings|Einstellungen").click();
  await language(page).selectOption(name);
}

/** The languages whose files the page asks for, from now on. */
function downloads(page) {
  const tags = new Set();
  page.context().on("request", (it) => {
    for (const tag of it.url().match(/(?<=locales\/)[\w-]+/) ?? []) tags.add(tag);
  });
  return () => [...tags];
}

test.describe("with an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German before the wasm, and no English is fetched", async ({ page }) => {
    const tags = downloads(page);
    let sendPage;
    const held = new Promise((resolve) => (sendPage = resolve));
    await page.route("**/pages/*", (route) => held.then(() => route.continue()));
    const release = await arrive(page, "./");
    await expect(page.getByText("The card game")).toBeHidden();
    sendPage();
    await expect(title(page)).toHaveText(GERMAN_LANDING);
    await expect(page).toHaveTitle(/Kartenspiel/);
    await expect(root(page)).toHaveAttribute("lang", "de");
    await link(page, "Leicht").click();
    await expect(page.getByText("Die Karten werden gegeben …")).toBeVisible();
    release();
    await expect(calls(page)).toHaveText([/Feinde/, /Fälle/, /Stil/, /Helfer/]);
    expect(tags()).toEqual(["de"]);
  });

  test("every page is German and whole, and the games are accessible", async ({ page }) => {
    test.slow();
    const games = ["play", "wits"].flatMap((it) =>
      ["hard", "friend"].map((level) => `${it}?level=${level}&seed=7`),
    );
    for (const route of [...ROUTES, ...games, "nowhere"]) {
      await visit(page, route);
      await page.getByText(/Einen Moment|werden gegeben/).waitFor({ state: "detached" });
      await settled(page);
      await expect(page.locator("#app"), route).not.toContainText(/\b(your|with|which)\b/i);
      // The tour runs axe on every page in English.
      if (["", ...games].includes(route)) await checkAccessibility(page, route);
      await checkWords(page, route);
    }
  });

  test("a German deck's numbers are shown as its maker wrote them", async ({ page }) => {
    await visit(page, "workshop");
    await paste(title(page), "Tier;Gewicht;Länge\nWal;15.000 kg;12,5 m\nBär;600 kg;2,8 m");
    await expect(page.getByRole("row", { name: /^Wal/ }).getByRole("cell")).toHaveText([
      "Wal",
      "15.000 kg",
      "12,5 m",
    ]);
    await main(page).getByRole("button").first().click();
    await expect(page.getByRole("textbox", { name: /^Länge/ }).first()).toHaveValue("12,5");
  });

  test("a failed download is explained in German", async ({ page, troubles }) => {
    await page.route("**/start.txt*", (route) => route.abort());
    await page.goto("./");
    await expect(title(page)).toHaveText("Die Spur ist kalt");
    await expect(main(page)).toContainText("Prüfe deine Verbindung.");
    troubles.length = 0;
  });

  test.describe("and a worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("only German is cached, and it works offline", async ({ page, troubles }) => {
      const site = await host({ folder: DIST, base: "/sleuth/", maxAge: 0 });
      const tags = downloads(page);
      await visit(page, site.url);
      await cached(page);
      site.close();
      expect(tags()).toEqual(["de"]);
      await visit(page, `${site.url}workshop`);
      await expect(title(page)).toHaveText(/Werkstatt/);
      await choose(page, "English");
      await expect(page.getByRole("alert")).toHaveText(/Diese Sprache ließ sich nicht laden/);
      await reload(page);
      await expect(title(page)).toHaveText(/Werkstatt/);
      await visit(page, `${site.url}?lang=en`);
      await expect(title(page)).toHaveText(GERMAN_LANDING);
      troubles.length = 0;
    });
  });
});

test("a change of language takes effect in mid-game, and changes no game @firefox", async ({
  page,
  troubles,
}) => {
  const tags = downloads(page);
  await deal(page, `${QUICK}7`);
  await playRound(page);
  await proceed(page);
  const games = async () =>
    Object.entries(await stored(page)).filter(([key]) => /game\//.test(key));
  const [before, address] = [await games(), page.url()];
  expect(tags()).toEqual(["en"]);
  await choose(page, "Deutsch");
  await expect(dialog(page)).toContainText("Sprachmodell");
  await expect(language(page)).toBeFocused();
  await expect(page).toHaveTitle("Kurzer Fall: Leicht · Sleuth");
  await button(dialog(page), "Schließen").click();
  await expect(main(page)).toContainText("Runde 2");
  await expect(lastSaid(page)).toContainText("Runde 2");
  expect([await games(), page.url()]).toEqual([before, address]);
  // Firefox logs an error for a request that is under way as the German worker takes over.
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  if (test.info().project.name === "firefox")
    await expect.poll(worker, { timeout: 60_000 }).toContain("language=de");
  await reload(page);
  await expect(main(page)).toContainText("Fälle");
  const others = troubles.splice(0).filter((it) => !it.includes("A ServiceWorker intercepted"));
  expect(others).toEqual([]);
});

for (const [locale, tag] of Object.entries({ "es-MX": "es", "fr-CA": "fr", "pt-PT": "pt-BR" })) {
  test.describe(`with a browser in ${locale}`, () => {
    test.use({ locale });

    test("each game opens in that language, with no word cut", async ({ page }) => {
      const tags = downloads(page);
      for (const route of [
        "",
        "play?level=hard&seed=7",
        "wits?level=hard&seed=7",
        "cases/marrow",
      ]) {
        await visit(page, route);
        await page.waitForLoadState("networkidle");
        await settled(page);
        await expect(page.locator("#app"), route).not.toContainText(/\b(your|with|which)\b/i);
        await checkWords(page, route);
      }
      expect(tags()).toEqual([tag]);
    });
  });
}

test("lang=de chooses, stays chosen, and is in no shared link", async ({ page }) => {
  await deal(page, `${QUICK}3`);
  await skipToEnd(page);
  const english = await copied(page, "Share");
  await page.goto(`${page.url()}?lang=de#here`);
  await running(page);
  await expect(page).not.toHaveURL(/lang/);
  await expect(page).toHaveURL(/seed=3.*#here$/);
  await settled(page);
  await button(page, "Teilen").click();
  const copy = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copy).toContain("Leicht");
  expect((await copy()).split("\n").at(-1)).toBe(english);
  await visit(page, "");
  await expect(title(page)).toHaveText(GERMAN_LANDING);
  await visit(page, "./?lang=xx");
  await expect(title(page)).toHaveText(GERMAN_LANDING);
  await visit(page, "./?lang=en");
  await expect(root(page)).toHaveAttribute("lang", "en-GB");
});

test("a change of language keeps a table that is being checked, and a search", async ({ page }) => {
  await visit(page, "workshop");
  await paste(title(page), ROADS);
  await button(page, "Make the deck").waitFor();
  await choose(page, "Deutsch");
  await button(dialog(page), "Schließen").click();
  await expect(page.getByRole("cell", { name: "642 v. Chr." })).toBeVisible();

  await link(page, "Detektive").click();
  await page.getByRole("searchbox").fill("Columbo");
  await expect(page).toHaveURL(/q=Columbo/);
  await choose(page, "English");
  await button(dialog(page), "Close").click();
  await expect(page.getByRole("searchbox")).toHaveValue("Columbo");
});

test("a language that fails once Settings is closed can be chosen again", async ({
  page,
  troubles,
}) => {
  await visit(page, "games");
  const asked = new Promise((resolve) => page.route("**/de/start.txt", resolve, { times: 1 }));
  await choose(page, "Deutsch");
  await button(dialog(page), "Close").click();
  await (await asked).abort();
  await page.getByRole("alert").waitFor();
  await button(page, "Settings").click();
  await expect(language(page).getByRole("option", { selected: true })).toHaveText("English");
  await language(page).selectOption({ label: "Deutsch" });
  await expect(root(page)).toHaveAttribute("lang", "de");
  troubles.length = 0;
});

test("one failed request does not change the language", async ({ page, troubles }) => {
  await page.route("**/en/start.txt", (route) => route.abort());
  await page.goto("./");
  await expect(button(page, "Try again")).toBeVisible();
  troubles.length = 0;
});

test("a language that has just been begun falls back to English", async ({ page }, info) => {
  const folder = rebuild(info.outputPath("site"), (site) => {
    mkdirSync(`${site}/locales/nl`);
    const own = "\uFEFFlanguage-name = Nederlands\r\nlanguage-locale = nl\r\n";
    writeFileSync(`${site}/locales/nl/language.ftl`, own);
    writeFileSync(`${site}/locales/nl/common.ftl`, "common-easy = Makkelijk\n");
  });
  const site = await host({ folder, base: "/sleuth/" });
  await visit(page, site.url);
  await choose(page, "Nederlands");
  await expect(root(page)).toHaveAttribute("lang", "nl");
  await button(dialog(page), "Close").click();
  await expect(button(page, "Makkelijk|Medium")).toHaveCount(2);
  await link(page, "Detectives").click();
  await link(page, "Columbo").click();
  await expect(main(page).locator("[lang=en]")).toContainText("Los Angeles");
  site.close();
});

online("in a room each player reads their own language", async ({ device }) => {
  const [ada, bo] = [await device(), await device()];
  const code = await openRoom(ada, "Ada");
  await visit(bo, `online?room=${code}&lang=de`);
  await bo.getByLabel("Dein Name").fill("Bo");
  await bo.getByLabel("Dein Name").press("Enter");
  await expect(title(bo)).toHaveText(`Raum ${code}`);
  await expect(players(ada)).toHaveCount(2);
  await button(ada, "Deal").click();
  await expect(main(ada)).toContainText("Cases");
  await expect(main(bo)).toContainText("Fälle");
  await choose(bo, "English");
  await expect(main(bo)).toContainText("Cases");
});
