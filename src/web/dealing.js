// Deals the cards while the wasm is on its way. The board counts that time as part of its own deal.
{
  const app = document.getElementById("app");
  const template = document.querySelector("template#deal");
  const scene = template instanceof HTMLTemplateElement && template.content.querySelector("div");

  const deal = () => {
    if (!scene) return;
    document.body.dataset.dealingSince = String(Date.now());
    app?.after(scene);
  };

  /** Whether a new game might take the place of one under way, which only the wasm can ask about. */
  const hasUnfinishedGame = () => {
    try {
      return Object.entries(localStorage).some(
        ([key, saved]) =>
          /^sleuth:(game\/|wits\/|cases$)/.test(key) && !saved.includes('"step":"over"'),
      );
    } catch {
      return true;
    }
  };

  /** A game's bare address deals nothing, unless it is the Daily's or has a game to resume. */
  const leadsToGame = () =>
    document.querySelector('meta[name="deals"]') &&
    (location.search || location.pathname.includes("/daily") || hasUnfinishedGame());

  /**
   * A rival has been chosen on the landing page, so the wasm can start at the game.
   * @param {Event} event
   */
  const startGame = (event) => {
    const level = event.target instanceof Element && event.target.closest("[data-level]");
    const game = document.querySelector(":checked[data-page]");
    if (!level || !game || hasUnfinishedGame()) return;
    // Or `prerendered.js` would keep the press, to repeat it.
    event.stopPropagation();
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    const [page, key] = [game.getAttribute("data-page"), level.getAttribute("data-level")];
    const address = `.${page}/${file}?level=${key}`;
    if (game.hasAttribute("data-bundle")) {
      location.assign(address);
      return;
    }
    history.pushState(null, "", address);
    deal();
    dispatchEvent(new Event("sleuth:wanted"));
  };

  // Unless `support.js` has said that the game cannot run here.
  if (scene && !document.querySelector(".apology")) {
    if (leadsToGame()) deal();
    app?.addEventListener("click", startGame, { capture: true });
    const callOff = () => {
      scene.remove();
      delete document.body.dataset.dealingSince;
    };
    // Back uncovers the landing page again.
    addEventListener("popstate", callOff);
    const clearAway = () => {
      if (!document.querySelector("main")) {
        requestAnimationFrame(clearAway);
        return;
      }
      scene.remove();
      // The board may be a moment yet. If there is none, a game begun later has a whole deal.
      addEventListener("click", callOff, { capture: true, once: true });
    };
    addEventListener("sleuth:ready", () => requestAnimationFrame(clearAway), { once: true });
  }
}
