import { button, settled, visit } from "./site.js";
import { again, debriefed, proceed } from "./sleuth.js";
import { expect } from "./test.js";

export const hand = (page) => page.getByRole("region", { name: "Your cards" }).getByRole("button");
export const numbers = (page) => page.getByRole("group", { name: "Call" }).getByRole("button");
export const lineup = (page) => page.getByRole("list", { name: "Line-up" });
export const suspects = (page) => lineup(page).getByRole("button");
export const table = (page) => page.getByRole("region", { name: "Table" });

/** Opens a game at manual pace, and waits for the first choice. */
export async function dealWits(page, path) {
  await visit(page, path);
  await page.getByRole("combobox", { name: "Pace" }).selectOption("Manual");
  await firstChoice(page);
}

/** Skips the deal, if it is still showing. */
export async function firstChoice(page) {
  await hand(page).first().waitFor();
  await proceed(page);
  await expect(button(page, "Continue")).toBeDisabled();
}

const result = (page) => table(page).filter({ hasText: /takes? the trick/ });

/** Waits for the cards to turn, at manual pace. */
export const turned = (page) => result(page).waitFor();

/** Goes on from a trick's result, and says whether the game does. */
export async function nextTrick(page) {
  await turned(page);
  await proceed(page);
  await expect(result(page)).toHaveCount(0);
  await settled(page);
  if (!(await again(page).count())) return true;
  await debriefed(page);
  return false;
}

/** Calls the first attribute, or answers, with the card that is selected. */
export async function playTrick(page) {
  const answering = await button(page, "Answer").isEnabled();
  await (answering ? button(page, "Answer") : numbers(page).first()).click();
  await turned(page);
}
