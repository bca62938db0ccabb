import { readFileSync, writeFileSync } from "node:fs";
import { host } from "../../../scripts/lib/host.mjs";
import { rebuild } from "../support/offline.js";
import {
  button,
  choose,
  deckOf,
  importDeck,
  main,
  SIXTEEN,
  siteDeck,
  stored,
  title,
  visit,
} from "../support/site.js";
import { again, calls, deal, listed, playRound, skipToEnd } from "../support/sleuth.js";
import { expect, test } from "../support/test.js";
import { dealWits, hand, lineup } from "../support/wits.js";

const NEWCOMER = "The Test’s Own Detective";

/** Does as CONTRIBUTING.md says, and mends a biography and a picture as well. */
function contribute(folder) {
  const cast = JSON.parse(readFileSync(`${folder}/detectives.json`, "utf8"));
  cast.push({ name: NEWCOMER, facts: cast[2].facts });
  Object.assign(cast[0], { biography: "Corrected.", image: cast[1].image });
  writeFileSync(`${folder}/detectives.json`, JSON.stringify(cast));
}

const query = (page) => new URL(page.url()).search;
const held = (page, count) => expect(main(page)).toContainText(`You ${count} in hand`);

/** The cards of a classic game, and the two that meet in its first round. */
async function classic(page, address) {
  await deal(page, address);
  const notebook = button(page, "Notebook");
  if ((await notebook.getAttribute("aria-expanded")) === "false") await notebook.click();
  await listed(page, "Unseen").first().waitFor();
  const unseen = await listed(page, "Unseen").allTextContents();
  await playRound(page);
  return [unseen, await page.getByRole("row", { name: /^1\. / }).textContent()];
}

async function wits(page, address) {
  await dealWits(page, address);
  return [await lineup(page).ariaSnapshot(), await hand(page).allTextContents()];
}

test("a site built with one more detective deals them, and changes nothing else", async ({
  page,
  site,
}) => {
  test.slow();
  const folder = rebuild(test.info().outputPath("site"), contribute);
  const grown = await host({ folder, base: "/sleuth/" });
  await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
  const fresh = async (address) => {
    await visit(page, address);
    await page.waitForURL(/seed=/);
    return query(page).replace(/seed=\d+/, "seed=5");
  };
  const links = [
    [classic, "play?level=easy&seed=11"],
    [classic, "play?level=hard&seed=7&deck=d189fd421638205d"],
    [classic, `play${await fresh("play?level=hard")}`],
    [wits, "wits?level=easy&seed=11"],
    [wits, `wits${await fresh("wits?level=hard")}`],
    [wits, "daily?day=2026-12-25"],
    [wits, "daily"],
  ];
  for (const [look, link] of links) {
    expect(await look(page, grown.url + link), link).toEqual(await look(page, site.url + link));
  }

  await visit(page, links[2][1]);
  await expect(button(page, "Continue")).toBeEnabled();
  const [saves, table] = [await stored(page), await main(page).textContent()];
  await visit(page, grown.url);
  await page.evaluate(() => localStorage.clear());
  await page.evaluate((it) => Object.assign(localStorage, it), saves);
  await visit(page, grown.url + links[2][1]);
  await expect(main(page)).toHaveText(table);

  await visit(page, `${grown.url}detectives/the-tests-own-detective`);
  await expect(title(page)).toHaveText(NEWCOMER);
  const today = await fresh(`${grown.url}play?level=easy`);
  let unseen = [];
  for (let seed = 1; seed <= 40 && !unseen.includes(NEWCOMER); seed++) {
    [unseen] = await classic(page, `${grown.url}play${today.replace("seed=5", `seed=${seed}`)}`);
    expect(unseen).toHaveLength(15);
  }
  expect(unseen).toContain(NEWCOMER);
  grown.close();
});

test("the first release's links deal the founding sixteen, and Play Again the cast", async ({
  page,
}) => {
  const founders = await importDeck(page, SIXTEEN);
  const expected = await classic(page, `play?level=easy&seed=11&${founders}`);
  expect(await classic(page, "play?level=easy&seed=11")).toEqual(expected);
  await deal(page, "play?level=easy&seed=12&length=quick");
  await skipToEnd(page);
  await again(page).click();
  await expect(page).toHaveURL(/length=quick&deck=\w+&cards=16$/);
  await held(page, 8);
});

test("a large deck deals sixteen unless all of it is asked for, as its old links do", async ({
  page,
}) => {
  const deck = await importDeck(page, deckOf(Array.from({ length: 60 }, (_, n) => [n, 60 - n])));
  await visit(page, `./?${deck}`);
  await button(page, "Easy").click();
  await held(page, 8);
  await deal(page, `play?level=easy&seed=1&${deck}`);
  await held(page, 30);

  await page.evaluate(() => localStorage.clear());
  await visit(page, "");
  await choose(page, "Length", "Whole deck");
  await button(page, "Hard").click();
  await calls(page).first().waitFor();
  await held(page, Math.floor(siteDeck.detectives.length / 2));
});
