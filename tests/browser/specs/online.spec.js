import { appendFileSync } from "node:fs";
import { host } from "../../../scripts/lib/host.mjs";
import { rebuild } from "../support/offline.js";
import {
  joinRoom,
  move,
  moves,
  news,
  openRoom,
  players,
  playOn,
  press,
  test,
  twoAtPlay,
  whoseTurn,
} from "../support/online.js";
import {
  button,
  choose,
  copied,
  deckOf,
  dialog,
  importDeck,
  importFile,
  link,
  main,
  PHONE,
  reload,
  running,
  SIXTEEN,
  scanned,
  title,
  unfold,
  visit,
} from "../support/site.js";
import { again, figure } from "../support/sleuth.js";
import { expect } from "../support/test.js";
import { hand } from "../support/wits.js";

const ownCard = (page) => page.getByRole("region", { name: "Your card" });
const round = (page) => main(page).getByText(/^Round \d+ of/);

test("three people and a computer play a whole classic game, and then another", async ({
  device,
}) => {
  test.slow();
  const pages = [await device(), await device(), await device()];
  const [ada, bo, cy] = pages;
  await visit(ada, "");
  await button(ada, "With friends").click();
  await link(ada, "Play online").click();
  await expect(title(ada)).toHaveText("Play online");
  const code = await openRoom(ada, "Ada");
  await expect(button(ada, "Deal")).toBeDisabled();
  const address = await copied(ada, "Send the link");
  expect([address, await scanned(ada)]).toEqual(
    Array(2).fill(`${ada.network.url}online?room=${code}`),
  );

  await joinRoom(bo, "<i>Bo</i>", code);
  await visit(cy, "online");
  await cy.getByLabel("Room code").fill("aeiou");
  await button(cy, "Join").click();
  await expect(cy.getByRole("alert")).toContainText("six letters");
  await cy.getByLabel("Room code").fill(` ${code.toLowerCase()}`);
  await button(cy, "Join").click();
  await expect(players(ada)).toHaveCount(3);
  await button(ada, "Hard").click();
  await expect(players(bo)).toHaveText([/^Ada Host/, /^<i>Bo<\/i> You/, /^Player 3/, /Flint/]);
  await expect(main(bo)).toContainText(/15 rounds.*Take turns/);
  await choose(ada, "Who calls", "Winner calls");
  await expect(main(bo)).toContainText("Winner calls");
  await choose(ada, "Who calls", "Take turns");
  await expect(main(bo)).toContainText("Take turns");
  await expect(button(bo, "Deal")).toHaveCount(0);
  await button(bo, "Hello!").click();
  await expect(players(cy).nth(1)).toContainText("Hello!");

  await button(ada, "Deal").click();
  await playOn(pages, 1);
  await reload(bo);
  await playOn(pages);
  const results = pages.map((page) =>
    main(page)
      .getByText(/^Final count/)
      .textContent(),
  );
  expect(
    new Set((await Promise.all(results)).map((it) => it.match(/ \d+(?=,|$)/g).join())).size,
  ).toBe(1);

  await expect(main(bo)).toContainText("Wins after 1 game: ");
  await expect(
    main(bo).getByRole("heading", { name: "Your calls", includeHidden: true }),
  ).toHaveCount(1);
  await again(bo).click();
  await expect(main(bo)).toContainText("Waiting for Ada, Player 3.");
  await again(ada).click();
  await again(cy).click();
  for (const page of pages) await expect(button(page, "Game stats")).toBeVisible();
  await visit(ada, "records");
  await expect(figure(ada, "Classic, online", "Played")).toHaveText("1");
});

test("two play Battle of Wits with a workshop deck, through a reload and a killed server", async ({
  device,
  server,
}) => {
  test.slow();
  const pages = [await device(), await device()];
  const [ada, bo] = pages;
  await importFile(ada, deckOf([...Array(10).keys()].map((n) => [n, 20 - n])));
  const code = await openRoom(ada, "Ada");
  await joinRoom(bo, "Bo", code);
  await choose(ada, "Game", "Battle of Wits");
  await ada.getByRole("combobox", { name: "Deck" }).selectOption({ index: 1 });
  await expect(main(bo)).not.toContainText("The detectives");
  await button(ada, "Deal").click();
  await playOn(pages, 3);
  await expect(hand(ada).first()).toContainText("Agent");
  const [held, theirs] = [await hand(bo).allTextContents(), await hand(ada).allTextContents()];
  expect(held.filter((card) => theirs.includes(card))).toEqual([]);

  await server.restart();
  await reload(bo);
  await playOn(pages);
  const scores = pages.map((page) =>
    main(page)
      .getByText(/wins? \d|a tie/)
      .textContent(),
  );
  const [forAda, forBo] = await Promise.all(scores);
  expect(forAda.replace("You win", "Ada wins")).toBe(forBo.replace("You win", "Bo wins"));
  await expect(main(bo)).toContainText("Trick by trick");
  const shared = await copied(ada, "Share");
  expect(shared).not.toContain(code);
  await button(ada, "Back to the lobby").click();
  await expect(title(bo)).toHaveText(`Room ${code}`);
  await expect(players(bo).filter({ hasText: "1 win" })).toHaveCount(
    forAda.includes("tie") ? 0 : 1,
  );

  // Bo has never had the deck, so the link must carry it.
  await visit(bo, shared.replace(ada.network.url, bo.network.url));
  await button(bo, "Show").click();
  await expect(bo.getByRole("region", { name: "Bo’s cards" })).toContainText("Agent");
});

test("a call made with no connection, or into a dead one, is played once when it is back", async ({
  device,
}) => {
  const { pages, caller, other, name } = await twoAtPlay(device);
  caller.network.cut();
  await expect(caller.getByRole("alert")).toHaveText("No connection. Trying again…");
  await expect(news(other)).toHaveText(`${name} is reconnecting…`);
  const answered = await press(caller);
  await moves(caller).last().click();
  await expect(caller.getByRole("alert")).toContainText("Your move will be sent");
  caller.network.mend();
  await expect(news(other)).toBeEmpty();
  await answered();

  const next = await whoseTurn(pages);
  await expect(round(next)).toHaveText("Round 2 of 15");
  next.network.stall();
  await move(next);
  await expect(round(await whoseTurn(pages))).toHaveText("Round 3 of 15");
});

test("a lobby takes no choice with no connection, and needs no shelf for its own deck", async ({
  device,
}) => {
  const ada = await device();
  const deck = await importDeck(ada, SIXTEEN);
  await ada.route("**/decks/*.json", () => {});
  await openRoom(ada, "Ada", `online?${deck}`);
  await button(ada, "Easy").click();
  await expect(button(ada, "Deal")).toBeEnabled();
  await button(ada, "Leave").click();
  await dialog(ada).waitFor();
  ada.network.cut();
  await expect(dialog(ada)).toHaveCount(0);
  await expect(ada.getByRole("checkbox", { name: /watch/ })).toBeDisabled();
});

test("one person plays a computer in a room @firefox", async ({ page, server }) => {
  await openRoom(page, "Ada", `http://localhost:${server.port}/online`);
  await button(page, "Easy").click();
  await button(page, "Deal").click();
  await playOn([page], 1);
  await expect(page.getByRole("log")).toContainText("You call Enemies");
});

test("a second tab at the door follows the first to its seat", async ({ device }) => {
  const [ada, bo] = [await device(), await device()];
  const code = await openRoom(ada, "Ada");
  const second = await bo.context().newPage();
  await visit(second, `online?room=${code}`);
  await joinRoom(bo, "Bo", code);
  await expect(players(second)).toHaveText([/^Ada/, /^Bo You/]);
});

test("a game keeps, and a computer can stand in until its player is back", async ({ device }) => {
  const { caller, other, name, code } = await twoAtPlay(device);
  const card = await ownCard(caller).textContent();
  await visit(caller, "online");
  await link(caller, code).click();
  await expect(ownCard(caller)).toHaveText(card);
  await caller.goto("about:blank");
  await button(news(other), `Let a computer play for ${name}`).click({ timeout: 40_000 });
  await expect(round(other)).not.toHaveText("Round 1 of 15");

  await visit(caller, `online?room=${code}`);
  await expect(caller.getByRole("alert")).toContainText("While you were away, a computer made");
  await button(other, "Room").click();
  await expect(dialog(other)).not.toContainText("A computer plays");
  await button(other, "Leave the room").click();
  await button(other.getByRole("dialog", { name: "Leave the room?" }), "Leave").click();
  await expect(main(other).getByRole("alert")).toContainText("no longer have a seat");
  await expect(link(other, code)).toHaveCount(0);
  await button(other, "Join").click();
  await expect(main(other).getByRole("alert")).toContainText("A game is on");
  await visit(other, "records");
  await unfold(other, "Your games");
  await expect(other.getByRole("table", { name: "Recent games" })).toContainText("onlineLost");
});

test("on a phone the host can deal without scrolling, and news leaves the score in sight", async ({
  device,
}) => {
  const [ada, bo] = [await device(), await device()];
  await ada.setViewportSize(PHONE);
  await joinRoom(bo, "Bo", await openRoom(ada, "Ada"));
  await expect(button(ada, "Deal")).toBeInViewport({ ratio: 1 });
  await button(ada, "Deal").click();
  await round(ada).waitFor();
  ada.network.cut();
  const notice = await ada.getByRole("alert").boundingBox();
  const score = await round(ada).boundingBox();
  expect(notice.y).toBeGreaterThan(score.y + score.height);
});

test("a page from an older release is told to reload, and is then where it was", async ({
  device,
  server,
}) => {
  const { caller } = await twoAtPlay(device);
  const card = await ownCard(caller).textContent();
  const change = (folder) => appendFileSync(`${folder}/detectives.json`, "\n");
  await server.restart({ site: rebuild(test.info().outputPath("site"), change) });
  await expect(caller.getByRole("alert")).toContainText("a new release");
  await Promise.all([caller.waitForEvent("load"), button(caller, "Reload").click()]);
  await running(caller);
  await expect(ownCard(caller)).toHaveText(card);
  await move(caller);
});

test("a static site offers rooms only if it was built with a server's address", async ({
  page,
  server,
}) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await visit(page, "");
  await button(page, "With friends").click();
  await expect(dialog(page)).toBeVisible();
  await expect(link(page, "Play online")).toHaveCount(0);
  await visit(page, "online?room=BCDFGH");
  await expect(title(page)).toHaveText("No online play here");
  await expect(link(page, "Play the Daily Case")).toBeVisible();
  await link(page, "Seat the players").click();
  await expect(dialog(page)).toContainText("Player 2’s name");
  expect(sockets).toEqual([]);

  const folder = rebuild(
    test.info().outputPath("site"),
    () => {},
    `http://localhost:${server.port}`,
  );
  const site = await host({ folder, base: "/sleuth/" });
  await server.restart({ options: ["--origin", site.url] });
  await openRoom(page, "Ada", `${site.url}online`);
  expect(sockets).toEqual([expect.stringContaining(`ws://localhost:${server.port}/rooms?`)]);
  site.close();
});
