// Whether axe finds anything wrong with a screen, in either theme.
import axe from "axe-core";
import { expect } from "./test.js";

/** A theme changes nothing but colours. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs in the page. */
async function faults(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function checkAccessibility(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await page.emulateMedia({ colorScheme: "dark" });
  expect.soft(await page.evaluate(faults, COLOUR_RULES), `${screen}, dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await page.evaluate(faults), `${screen}, light`).toEqual([]);
}
