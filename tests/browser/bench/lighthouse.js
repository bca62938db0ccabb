import lighthouse from "lighthouse";
import { ROUTES } from "../support/site.js";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

/** Lighthouse's mobile scores for each route. */
export async function* audit(root, port) {
  for (const route of [...ROUTES, "play/?level=hard&seed=7"]) {
    const address = root + (route && !route.includes("?") ? `${route}/` : route);

    const { lhr } = await lighthouse(address, { port, onlyCategories: CATEGORIES });
    const scores = CATEGORIES.map((name) => Math.round(lhr.categories[name].score * 100));
    const shift = lhr.audits["cumulative-layout-shift"].numericValue.toFixed(3);
    yield [`\`/${route}\``, ...scores, shift];
  }
}
