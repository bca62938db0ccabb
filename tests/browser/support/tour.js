// Every screen, phase and modal, for checks that must hold on all of them.

import { ALL_BUT_EASY, winAgainstEasy, winsAgainst } from "./progress.js";
import {
  BACKUP,
  button,
  deckOf,
  dialog,
  importBackup,
  importDeck,
  link,
  listen,
  PHONE,
  ROUTES,
  SIXTEEN,
  title,
  visit,
} from "./site.js";
import { again, calls, deal, playOut, playRound, proceed, skipToEnd, step } from "./sleuth.js";
import {
  finishQwetht,
  hearSequence,
  loseSimon,
  makeWordiestSmoothie,
  meetTheStone,
  repeatSequence,
  solveSmoothie,
} from "./small-games.js";
import { cases } from "./tour-cases.js";
import { online, together, watching } from "./tour-together.js";
import { dealWits, nextTrick, playGuide, playTrick, suspects, turned } from "./wits.js";
import { cell, fixture, paste, ROADS } from "./workshop.js";

async function modals(page, check, starts) {
  for (const start of starts) {
    await button(page, start).click();
    await dialog(page).waitFor();
    await check(start);
    await page.keyboard.press("Escape");
    await dialog(page).waitFor({ state: "detached" });
  }
}

/** A phone's notebook, and then a desktop's. */
async function notebooks(page, check) {
  await page.setViewportSize(PHONE);
  await modals(page, check, ["Notebook"]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await button(page, "Notebook").click();
  await check("the notebook beside the table");
  await button(page, "Notebook").click();
}

export const TOURS = {
  async pages(page, check) {
    for (const route of [...ROUTES, "nowhere", "play?level=x", "play?level=easy&seed=1&deck=x"]) {
      await visit(page, route);
      await page.getByText(/One moment|Dealing the cards…/).waitFor({ state: "detached" });
      await check(`/${route}`);
    }
    await visit(page, "how-to-play");
    for (const fold of await page.locator("summary").all()) await fold.click();
    await check("How to Play, unfolded");
    await button(page, "Sound").click();
    await importBackup(page, BACKUP);
    await check("records");
    await modals(page, check, ["Erase"]);
    await visit(page, "play?level=mastermind&seed=1");
    // The game is saved only once it has been dealt.
    await button(page, "Continue").waitFor();
    await visit(page, "");
    await check("resume");
    await modals(page, check, ["Settings", "With friends", "Easy", "1 more"]);
    await visit(page, "simon");
    await check("a way back to the game");
    await page.setViewportSize(PHONE);
    await modals(page, check, ["Menu"]);
  },

  async shelf(page, check) {
    await visit(page, "./?deck=solar-system");
    await button(page, "Easy").waitFor();
    await check("a deck from the shelf on the landing page");
    await visit(page, "detectives/blue-whale?deck=animals");
    await page.getByText("About the numbers").waitFor();
    await check("a card from the shelf");
    await deal(page, "play?level=hard&seed=1&deck=solar-system");
    await check("a classic game with a deck from the shelf");
    await playRound(page);
    await check("its first round");
    await dealWits(page, "wits?level=hard&seed=1&deck=dinosaurs");
    await check("Battle of Wits with a deck from the shelf");
    await playTrick(page);
    await check("its first trick");
    await nextTrick(page);
    await button(page, "Answer").waitFor();
    await check("a reply among pictures");
  },

  async workshop(page, check) {
    await visit(page, "workshop");
    await button(page, "Start from nothing").click();
    await page.getByText("Before it can be played").waitFor();
    await check("an empty grid");
    await paste(title(page), `Old roads\n${ROADS}`);
    await button(page, "Make the deck").waitFor();
    await check("a pasted table");
    await button(page, "Make the deck").click();
    await page.getByText("of 500 at each level").waitFor();
    await check("a deck in the grid");
    await modals(page, check, ["Share"]);
    await button(page, "Play this deck").click();
    await page.getByText("Classic: about").waitFor();
    await check("a deck on the landing page");
    await page.goBack();
    await button(page, "Remove this card").click();
    await cell(page, "Toll", 1).fill("lots");
    await button(page, "Print").click();
    await check("a deck with a problem");
    await link(page, "All your decks").click();
    await check("your decks");
    await paste(title(page), "Name\tA\tB\tC\nX\t1,200\t1\tred\nY\t2,500\t2\tblue");
    await button(page, "Make the deck").click();
    await check("a question");
    await paste(title(page), fixture("sideways.csv").toString());
    await button(page, "Turn it").waitFor();
    await check("a sideways table");
  },

  async sleuth(page, check) {
    const sixteen = await importDeck(page, SIXTEEN);
    await deal(page, `play?level=hard&seed=7&${sixteen}`);
    await check("choosing");
    await playRound(page, 3);
    await check("won round");
    await modals(page, check, ["Game stats"]);
    await proceed(page);
    await notebooks(page, check);
    await playRound(page, 0);
    await proceed(page);
    const seen = new Set();
    while (await step(page, () => 2)) {
      const moment = (await page.getByRole("main").textContent()).match(
        /Last card|You lose|Rival’s call/,
      )?.[0];
      if (moment && !seen.has(moment)) await check(seen.add(moment) && moment);
    }
    await check("a lesson");
    await page.getByText("Call by call").click();
    await check("lost game");

    await deal(page, `play?level=friend&seed=1&length=quick&${sixteen}`);
    await check("hand-over");
    await deal(
      page,
      `play?level=easy&seed=1&${await importDeck(
        page,
        deckOf([
          [1, 2],
          [2, 1],
        ]),
      )}`,
    );
    await playOut(page, (names) => names.findIndex((name) => name.endsWith("2")));
    await check("won game");
  },

  /** Eight attributes, long names, hints, a card sitting out and a deep draw pile, all at once. */
  async crowded(page, check) {
    const rows = Array(9).fill([1234.5, 2, 3, 4, 5, 6, 7, 8]);
    const deck = await importDeck(
      page,
      deckOf(rows, (n) => `Wolfeschlegelsteinhausenbergerdorff the Elder ${n}`),
    );
    await deal(page, `play?level=easy&seed=1&${deck}`);
    await page.setViewportSize(PHONE);
    await button(page, "Notebook").click();
    await page.getByRole("checkbox").check();
    await check("a notebook with eight attributes");
    await button(page, "Close").click();
    await check("eight attributes");
    for (let round = 1; round <= 3; round++) {
      await playRound(page);
      if (round === 3) await check("draws");
      await proceed(page);
    }
    await calls(page).first().click();
    await again(page).or(button(page, "Continue")).waitFor();
    await skipToEnd(page);
    await check("tied game");
    await dealWits(page, `wits?level=easy&seed=1&${deck}`);
    await check("eight attributes to call");
    await playTrick(page);
    await nextTrick(page);
    await suspects(page).first().click();
    await check("a suspect with eight attributes");
  },

  async wits(page, check) {
    await dealWits(page, `wits?level=easy&seed=7&${await importDeck(page, SIXTEEN)}`);
    await check("the offer of a guided game");
    await link(page, /^Learn/).click();
    await playGuide(page, check);
    await check("the end of the guided game");
    await link(page, "Play a real game").click();
    await check("calling");
    await playTrick(page);
    await check("a trick");
    await nextTrick(page);
    await check("replying");
    await suspects(page).first().click();
    await check("a suspect");
    await button(page, "Accuse").click();
    await turned(page);
    await check("an accusation");
    await nextTrick(page);
    await check("the next call");
    await playTrick(page);
    await nextTrick(page);
    await check("the third prompt");
    await modals(page, check, ["Game stats"]);
    await button(page, "Game stats").click();
    await page.getByRole("checkbox").check();
    await button(page, "Close").click();
    await button(page, "Accuse").click();
    await check("naming, with hints");
    await suspects(page).last().click();
    await turned(page);
    await nextTrick(page);
    await check("calling, with hints");
    await skipToEnd(page);
    await check("the debrief");
    await page.getByText("Trick by trick").click();
    await check("the whole debrief");
  },

  async progress(page, check) {
    await importBackup(page, winsAgainst(...ALL_BUT_EASY));
    await winAgainstEasy(page);
    await check("the last rival, and a promotion");
    await visit(page, "");
    await check("stamps and a rank");
  },

  cases,
  together,
  online,
  watching,

  async daily(page, check) {
    await page.clock.setFixedTime(new Date("2026-12-26T23:00"));
    await importBackup(page, BACKUP);
    await dealWits(page, "daily");
    await playTrick(page);
    await nextTrick(page);
    await check("a second game's reply");
    await page.clock.setFixedTime(new Date("2026-12-27T01:00"));
    await visit(page, "daily");
    await check("yesterday's case");
    await link(page, "Resume it").click();
    await skipToEnd(page);
    await check("a streak");
    await link(page, "Past cases").click();
    await check("a calendar");
    await visit(page, "records");
    for (const fold of await page.locator("summary").all()) await fold.click();
    await check("every record");
  },

  /** Five attributes with ordinary names, which must be shown whole. */
  async planets(page, check) {
    const labels = ["Length of a day", "Diameter", "Moons", "Gravity", "Temperature"];
    const rows = [1, 2, 3, 4].map((n) => [24.5 * n, 6779 * n, n, 3.7, 210]);
    const deck = await importDeck(
      page,
      deckOf(rows, (n) => `Planet ${n}`, labels),
    );
    await deal(page, `play?level=easy&seed=1&${deck}`);
    await check("five attributes");
    await playRound(page);
    await check("five attributes, turned");
    await visit(page, `detectives?${deck}`);
    await check("five attributes, listed");
  },

  async small(page, check) {
    const heard = await listen(page);
    await visit(page, "simon");
    await button(page, "Start").click();
    await hearSequence(page, heard);
    await check("Simon's turn");
    await repeatSequence(page, heard);
    await modals(page, check, ["Game Info", "High scores", "Start"]);
    await loseSimon(page, heard);
    await check("Simon over");

    await visit(page, "smoothie");
    await modals(page, check, ["Rules", "Leaderboard", "Fruit and veg"]);
    await button(page, "Hard").click();
    await button(page, "Two players").click();
    await check("smoothie for two");
    await button(page, "Play").click();
    await button(page, "Cup 1").click();
    await check("cups");
    await modals(page, check, ["Restart"]);
    await button(page, "Start screen").click();
    await button(page, "Yes").click();
    await button(page, "Easy").click();
    await button(page, "Two players").click();
    await button(page, "Play").click();
    await solveSmoothie(page);
    await button(page, "Drink it").waitFor();
    await check("smoothie made");
    await makeWordiestSmoothie(page);
    await check("the wordiest smoothie");

    await visit(page, "qwetht");
    await modals(page, check, ["Instructions"]);
    await button(page, "Merchant").click();
    let steps = 0;
    await finishQwetht(page, () => steps++ < 5 && check("quest"));
    await check("quest over");
    await meetTheStone(page);
    await check("a sword in a stone");
    await modals(page, check, ["Give up"]);
  },
};
