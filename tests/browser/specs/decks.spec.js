import { execFileSync } from "node:child_process";
import { host } from "../../../scripts/lib/host.mjs";
import { checkWords } from "../support/layout.js";
import { cached, rebuild } from "../support/offline.js";
import { joinRoom, move, openRoom, players, test, whoseTurn } from "../support/online.js";
import {
  button,
  choose,
  copied,
  deckOf,
  dialog,
  importFile,
  link,
  main,
  reload,
  SHELF,
  section,
  settled,
  title,
  visit,
} from "../support/site.js";
import { again, calls, deal, playRound, skipToEnd } from "../support/sleuth.js";
import { DIST, expect } from "../support/test.js";
import { dealWits, lineup } from "../support/wits.js";

const pack = (page, name) => main(page).getByRole("group", { name, exact: true });
const pictures = (page, deck) => main(page).locator(`img[src*="decks/${deck}/"]`);

async function pick(page, name) {
  await section(page, "Decks").click();
  await pack(page, name).locator(".pack").click();
  await button(page, "Easy").waitFor();
}

/** Fails unless this deck's pictures are on the page, and each of them can be drawn. */
async function expectPictures(page, deck) {
  await pictures(page, deck).first().waitFor({ state: "attached" });
  await pictures(page, deck).evaluateAll((all) =>
    Promise.all(all.map((it) => Object.assign(it, { loading: "eager" }).decode())),
  );
}

test("a chosen deck is remembered, but not by the Daily, and only it is fetched", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (it) => asked.push(it.url()));
  await deal(page, "play?level=easy&seed=1");
  expect(asked.filter((it) => /decks\/|shelf-|plain/.test(it))).toEqual([]);

  await pick(page, "Dinosaurs");
  asked.length = 0;
  await visit(page, "");
  await expect(title(page)).toHaveText("Dinosaurs");
  await expectPictures(page, "dinosaurs");
  expect(asked.filter((it) => /animals|solar-system/.test(it))).toEqual([]);
  await section(page, "Decks").click();
  await expect(pack(page, "Dinosaurs")).toContainText("Chosen");

  await dealWits(page, "daily");
  await expect(pictures(page, "dinosaurs")).toHaveCount(0);
  await pick(page, "The detectives");
  await visit(page, "");
  await expect(title(page)).toHaveText("The card game of great detectives");
});

test("a workshop deck is remembered as it is edited, and forgotten when it is gone", async ({
  page,
}) => {
  await importFile(page, deckOf(Array.from({ length: 8 }, (_, n) => [n, 9 - n])));
  const editor = page.url();
  await button(page, "Play this deck").click();
  await page.getByText("Classic: about").waitFor();
  await visit(page, editor);
  await page.getByLabel("Title").fill("Agents");
  await section(page, "Play").click();
  await expect(title(page)).toHaveText("Agents");
  await section(page, "Workshop").click();
  await button(page, "Delete").click();
  await section(page, "Play").click();
  await expect(title(page)).toHaveText("The card game of great detectives");
});

test("a remembered deck that cannot be downloaded leaves the detectives", async ({ page }) => {
  await visit(page, "./?deck=animals");
  await expect(title(page)).toHaveText("Animals");
  await page.route("**/decks/animals.json", (it) => it.fulfill({ body: "" }));
  await visit(page, "");
  await expect(title(page)).toHaveText("The card game of great detectives");
  await section(page, "Decks").click();
  await expect(page.getByRole("alert")).toContainText("Some decks could not be downloaded");
  await expect(pack(page, "Dinosaurs")).toBeVisible();
});

for (const [name, deck] of Object.entries(SHELF)) {
  test(`${name} has a listing, card pages and sheets to print`, async ({ page }) => {
    await visit(page, "decks");
    await link(pack(page, deck.title), /^Cards$/).click();
    await expect(title(page)).toHaveText(deck.title);
    await expect(main(page)).toContainText(deck.sources);
    await expectPictures(page, name);
    const card = deck.detectives.at(-1);
    await link(main(page), card.name).click();
    await reload(page);
    await expect(title(page)).toHaveText(card.name);
    await expect(main(page)).toContainText(card.biography);
    await visit(page, `print?deck=${name}`);
    await expect(pictures(page, name)).toHaveCount(deck.detectives.length);
  });
}

for (const [game, open] of [
  ["play", deal],
  ["wits", dealWits],
]) {
  test(`/${game} is not about crime, and its challenge is a short link`, async ({
    page,
    browser,
  }) => {
    await open(page, `${game}?level=hard&seed=4&deck=dinosaurs`);
    await expectPictures(page, "dinosaurs");
    const first = await pictures(page, "dinosaurs").evaluateAll((all) => all.map((it) => it.src));
    await skipToEnd(page);
    await expect(main(page)).toContainText(/You did it!|Not this time|All square/);
    await expect(main(page)).not.toContainText(/\b(case|cop|detective|crime|accus\w+)\b/i);
    const address = await copied(page, "Share");
    expect(address).toMatch(/deck=dinosaurs\.\d+\b[^#]*$/);

    const friend = await browser.newPage();
    await open(friend, address);
    const seen = await pictures(friend, "dinosaurs").evaluateAll((all) => all.map((it) => it.src));
    expect(seen).toEqual(first);
    await friend.close();

    await again(page).click();
    await expectPictures(page, "dinosaurs");
    await deal(page, "play?level=easy&seed=1&length=quick");
    await expect(main(page)).toContainText("Quick case");
  });
}

test("a game with another deck says so, and a link with only a deck does not resume it", async ({
  page,
}) => {
  await deal(page, "play?level=easy&seed=1");
  await playRound(page);
  await visit(page, "./?deck=animals");
  await expect(button(main(page), "Resume")).toContainText("(The detectives)");
  await visit(page, "play?deck=animals");
  await button(page, "Hard").click();
  await expectPictures(page, "animals");
});

test("a link that names a deck in other ways finds its game again after a reload", async ({
  page,
}) => {
  for (const name of ["detectives", "Dinosaurs"]) {
    await deal(page, `play?level=easy&seed=1&deck=${name}`);
    await playRound(page);
    const table = await main(page).textContent();
    await reload(page);
    await expect(main(page)).toHaveText(table);
  }
});

test("a copy of a deck is not about crime either", async ({ page }) => {
  await visit(page, "workshop?deck=dinosaurs");
  await button(page, "Play this deck").click();
  await page.getByRole("radio", { name: "Battle of Wits" }).check();
  await button(page, "Easy").click();
  await expect(lineup(page)).toContainText("Cards by");
});

test("a host is told when the room's deck cannot be fetched", async ({ device }) => {
  const ada = await device();
  await ada.route("**/decks/animals.json", (it) => it.fulfill({ body: "" }));
  await openRoom(ada, "Ada", "online?deck=animals");
  await expect(ada.getByText("That deck could not be fetched")).toBeVisible();
  await expect(button(ada, "Deal")).toBeVisible();
});

test("friends play a deck round one device", async ({ page }) => {
  await visit(page, "./?deck=animals");
  await button(page, "With friends").click();
  await button(dialog(page), "Deal").click();
  await page.waitForURL(/deck=animals/);
  await button(page, "Show").waitFor();
  await settled(page);
  await button(page, "Show").click();
  await expect(calls(page)).toHaveCount(SHELF.animals.attributes.length);
});

test("a room keeps the deck that it was opened from, and a guest sees its pictures", async ({
  device,
}) => {
  const [ada, bob] = [await device(), await device()];
  await visit(ada, "./?deck=animals");
  await button(ada, "With friends").click();
  await link(ada, "Play online").click();
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Open a room").click();
  await expect(ada.getByRole("combobox", { name: "Deck" }).locator(":checked")).toHaveText(
    "Animals",
  );
  await joinRoom(bob, "Bob", new URL(ada.url()).searchParams.get("room"));
  await expect(players(ada)).toHaveCount(2);
  await expect(main(bob)).toContainText("Animals");
  await button(ada, "Deal").click();
  await move(await whoseTurn([ada, bob]));
  for (const page of [ada, bob]) await expectPictures(page, "animals");
});

test("a deck is in German, and its links are the same", async ({ page }) => {
  await visit(page, "detectives/lion?deck=animals&lang=de");
  await expect(title(page)).toHaveText("Löwe");
  await expect(main(page)).toContainText("Gewicht");
  await expect(main(page)).not.toContainText(SHELF.animals.detectives[0].biography);
});

test("the longest German title stays whole on its pack", async ({ page }) => {
  await visit(page, "decks?lang=de");
  await pack(page, "Sonnensystem").waitFor();
  await page.evaluate(() => document.fonts.ready);
  await checkWords(page, "the shelf in German");
});

test.describe("with the offline worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a deck that has been chosen works with no network, and no other is kept", async ({
    page,
  }) => {
    const site = await host({ folder: DIST, base: "/sleuth/", maxAge: 0 });
    await visit(page, `${site.url}?deck=animals`);
    await cached(page);
    const kept = async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.flatMap((it) => it.url.match(/\/decks\/([a-z-]+)\/.*svg/)?.[1] ?? []);
    };
    await expect
      .poll(() => page.evaluate(kept))
      .toEqual(SHELF.animals.detectives.map(() => "animals"));
    site.close();
    await visit(page, site.url);
    await expect(title(page)).toHaveText("Animals");
    await visit(page, `${site.url}print?deck=animals`);
    await expectPictures(page, "animals");
    await dealWits(page, `${site.url}wits?level=easy&seed=1&deck=animals`);
    await skipToEnd(page);
  });
});

test("a copy can be edited and exported, and a site built with it has it on the shelf", async ({
  page,
}) => {
  test.slow();
  await visit(page, "decks");
  await link(pack(page, "Animals"), "Copy").click();
  await expect(page.getByLabel("Title")).toHaveValue("Animals (my copy)");
  await page.goBack();
  await expect(pack(page, "Animals (my copy)")).toHaveCount(1);
  await link(pack(page, "Animals (my copy)"), "Edit").click();
  await page.getByLabel("Title").fill("Zoo Friends");
  await choose(page, "Icon of attribute 1", "Tooth");
  await page.getByLabel("Where the numbers come from").fill("My own book.");
  const saving = page.waitForEvent("download");
  await button(page, "Export for the site").click();
  expect((await saving).suggestedFilename()).toBe("zoo-friends.zip");
  const archive = await (await saving).path();

  const unzip = (site) => execFileSync("unzip", [archive, "-d", `${site}/decks`]);
  const grown = await host({
    folder: rebuild(test.info().outputPath("site"), unzip),
    base: "/sleuth/",
  });
  await visit(page, `${grown.url}decks`);
  await link(pack(page, "Zoo Friends"), /^Cards$/).click();
  await expect(main(page)).toContainText("My own book.");
  await expect(main(page).locator('[style*="attributes/tooth.svg"]').first()).toBeVisible();
  await dealWits(page, `${grown.url}wits?level=easy&seed=1&deck=zoo-friends`);
  await expect(lineup(page)).toBeVisible();
  await expectPictures(page, "zoo-friends");
  grown.close();
});

test("the voice reads the card and the result, and the game waits for it", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { said: [], isSpeaking: false });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.defineProperty(speechSynthesis, "speaking", { get: () => window.isSpeaking });
    Object.assign(speechSynthesis, {
      getVoices: () => [{ lang: "en-GB", localService: true }],
      speak: ({ text }) => window.said.push(text),
    });
  });
  await page.clock.install();
  const said = () => page.evaluate(() => window.said);
  await deal(page, "play?level=easy&seed=1&deck=animals");
  await calls(page).first().waitFor();
  expect(await said()).toEqual([]);

  await button(page, "Settings").click();
  await page.getByLabel("Read cards and results aloud").check();
  await page.keyboard.press("Escape");
  await expect.poll(said).toEqual([expect.stringMatching(/Weight [\d,.]+\skg.*Birth/)]);
  await page.evaluate(() => (window.isSpeaking = true));
  await playRound(page);
  await expect.poll(async () => (await said()).at(-1)).toMatch(/ holds?\s+\d/);

  await choose(page, "Pace", "Fast");
  for (let second = 0; second < 8; second++) await page.clock.runFor(1000);
  await expect(main(page)).toContainText("Round 1");
  await page.evaluate(() => (window.isSpeaking = false));
  await expect(main(page)).toContainText("Round 2");
});
