import { joinRoom, move, news, openRoom, test, twoAtPlay, whoseTurn } from "../support/online.js";
import { button, link, main, title, visit } from "../support/site.js";
import { expect } from "../support/test.js";

const icon = (page) => page.locator("link[rel=icon]");

/** Stands in for the device: it notes each sound and notification, and the window has no focus. */
function lookAway() {
  window.alerts = { tones: [], shown: [], permission: "default" };
  Document.prototype.hasFocus = () => false;
  Object.defineProperty(Notification, "permission", { get: () => alerts.permission });
  Notification.requestPermission = async () => {
    alerts.permission = alerts.answer;
  };
  const worker = {
    showNotification: async (title, { tag, body }) =>
      alerts.shown.push({ title, body, tag, close: () => alerts.shown.pop() }),
    getNotifications: async () => alerts.shown,
  };
  Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve(worker) });
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    alerts.tones.push(value);
    return set.call(this, value, time);
  };
}

test("a turn is told by the title, the icon and a sound, and by a notification if asked", async ({
  device,
}) => {
  const pages = [await device(), await device()];
  const [ada, bo] = pages;
  for (const page of pages) await page.addInitScript(lookAway);
  const code = await openRoom(ada, "Ada");
  await joinRoom(bo, "Bo", code);
  for (const [page, answer] of [
    [ada, "granted"],
    [bo, "denied"],
  ]) {
    await page.evaluate((answer) => Object.assign(alerts, { answer }), answer);
    await page.getByRole("checkbox", { name: "Notify me" }).click();
  }
  await expect(ada.getByRole("checkbox", { name: "Notify me" })).toBeChecked();
  await expect(main(bo)).toContainText("Your browser blocks notifications");
  await expect(bo.getByRole("checkbox", { name: "Notify me" })).not.toBeChecked();

  await button(ada, "Deal").click();
  for (let turn = 0; turn < 2; turn++) {
    const page = await whoseTurn(pages);
    const shown = () => page.evaluate(() => alerts.shown.map((it) => `${it.title} ${it.body}`));
    await expect(page).toHaveTitle(/^Your turn!/);
    await expect(icon(page)).toHaveAttribute("href", /your-turn/);
    await expect.poll(shown).toEqual(page === ada ? [`Your turn! Room ${code}`] : []);
    expect(await page.evaluate(() => alerts.tones)).toContain(988);
    await move(page);
    await expect(page).toHaveTitle(/^Room /);
    await expect(icon(page)).toHaveAttribute("href", /favicon/);
    await expect.poll(shown).toEqual([]);
  }
  const last = await whoseTurn(pages);
  await link(last, "Sleuth").click();
  await expect(last).not.toHaveTitle(/Your turn/);
});

test("a slow player is warned, and can say that they are still there", async ({ device }) => {
  const [ada, bo] = [await device(), await device()];
  // The server's own tests cover when it says so, which takes a minute and a half.
  let isSlow = true;
  for (const page of [ada, bo]) {
    await page.routeWebSocket(/rooms/, (socket) => {
      const server = socket.connectToServer();
      server.onMessage((text) => socket.send(text.replaceAll('slow":false', `slow":${isSlow}`)));
      socket.onMessage((text) => {
        isSlow &&= !text.includes("take-seat-back");
        server.send(text);
      });
    });
  }
  await joinRoom(bo, "Bo", await openRoom(ada, "Ada"));
  await button(ada, "Deal").click();
  const caller = await whoseTurn([ada, bo]);
  await expect(news(caller)).toContainText("A computer may soon play for you.");
  await expect(caller).toHaveTitle(/^Still there\?/);
  await button(caller, "I’m still here").click();
  await expect.poll(() => isSlow).toBe(false);
});

test("a game online is resumed from the landing page, and listed with its turn", async ({
  device,
}) => {
  const { caller, other, name, code } = await twoAtPlay(device);
  await visit(other, "online");
  await expect(link(other, code)).toContainText(`With ${name} ${name}’s turn`);
  await expect(link(other, code)).toBeInViewport();

  await visit(caller, "");
  const resume = button(caller, "Resume online with");
  await expect(resume).toContainText("Your turn");
  await resume.click();
  await expect(title(caller)).toContainText(code);
  await move(await whoseTurn([caller]));
});
