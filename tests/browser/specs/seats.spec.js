import { joinRoom, openRoom, players, playOn, test, whoseTurn } from "../support/online.js";
import {
  button,
  choose,
  deckOf,
  download,
  importFile,
  link,
  main,
  reload,
  section,
  stored,
  title,
  visit,
} from "../support/site.js";
import { again, figure } from "../support/sleuth.js";
import { expect } from "../support/test.js";

test("a player who drops over the last move gets the result after the room has moved on", async ({
  device,
}) => {
  test.slow();
  const pages = [await device(), await device()];
  const [ada, bo] = pages;
  await joinRoom(ada, "Ada", await openRoom(bo, "Bo"));
  await choose(bo, "Game", "Battle of Wits");
  await button(bo, "Deal").click();
  await playOn(pages, 13);
  const last = await whoseTurn(pages);
  const away = pages.find((it) => it !== last);
  away.network.cut();
  await playOn([last]);
  await again(last).waitFor();
  await button(last, "Back to the lobby").click({ timeout: 40_000 });
  await expect(title(last)).toHaveText(/^Room /);

  await expect(button(away, "Try now")).toBeVisible();
  away.network.mend();
  await button(away, "Try now").evaluateAll((all) => all[0]?.click());
  await expect(away.getByRole("alert")).toContainText(/last game in this room is over\. You/);
  for (const page of pages) {
    await section(page, "Records").click();
    await expect(figure(page, "Battle of Wits, online", "Played")).toHaveText("1");
  }
});

test("the server keeps a result until a page has really stored it", async ({ device }) => {
  const ada = await device();
  const sent = [];
  ada.on("websocket", (socket) => socket.on("framesent", (it) => sent.push(it.payload)));
  await openRoom(ada, "Ada");
  await ada.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await choose(ada, "Game", "Battle of Wits");
  await button(ada, "Easy").click();
  await button(ada, "Deal").click();
  await playOn([ada]);
  await expect(ada.getByRole("alert")).toContainText("This result could not be stored");
  await button(ada, "Back to the lobby").click();
  await expect(title(ada)).toHaveText(/^Room /);
  expect(sent.join()).not.toContain("collect");

  await reload(ada);
  await expect.poll(() => sent.join()).toContain("collect");
  await section(ada, "Records").click();
  await expect(figure(ada, "Battle of Wits, online", "Played")).toHaveText("1");
});

test("a seat outlasts a server that was started with the wrong file, and is in no backup", async ({
  device,
  server,
}) => {
  const ada = await device();
  const code = await openRoom(ada, "Ada");
  await server.restart({ data: test.info().outputPath("mistyped.sqlite") });
  await expect(ada.getByRole("alert")).toContainText("no room with that code");
  await server.restart();
  await link(ada, code).click();
  await expect(players(ada)).toHaveText([/^Ada You · Host/]);

  const { token } = JSON.parse((await stored(ada))[`sleuth:room/${code}`]).data;
  await visit(ada, "records");
  expect(await download(ada, "Export everything")).not.toContain(token);
});

test("the lobby tells names apart, says why it cannot deal, and follows an edited deck", async ({
  device,
}) => {
  const [first, second, third] = [await device(), await device(), await device()];
  await importFile(first, deckOf([...Array(10).keys()].map((n) => [n, 20 - n])));
  await first.getByLabel("Attribute 1 name").waitFor();
  const draft = first.url();
  const code = await openRoom(first, "Bo");
  await joinRoom(second, "bo", code);
  await visit(third, "online");
  await third.getByLabel("Your name").fill("\u3164");
  await third.getByLabel("Room code").fill(`${first.url()} see you there`);
  await button(third, "Join").click();
  await expect(players(second)).toHaveText([/^Bo Host/, /^bo II You/, /^Player 3/]);
  await choose(first, "Game", "Battle of Wits");
  await expect(main(second)).toContainText(/Nothing can be dealt yet\..*two/);

  await choose(first, "Game", "Classic");
  await first.getByRole("combobox", { name: "Deck" }).selectOption({ index: 1 });
  await expect(main(second)).not.toContainText("The detectives");
  await visit(first, draft);
  await first.getByLabel("Attribute 1 name").fill("Hats");
  await first.getByLabel("Title").fill("Edited");
  await visit(first, `online?room=${code}`);
  await expect(main(second)).toContainText("Edited");
  await button(first, "Deal").click();
  await expect(button(await whoseTurn([first, second, third]), "Hats")).toBeEnabled();
});
