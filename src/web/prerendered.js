// Looks after the pre-rendered page until the wasm replaces it. That page was drawn for a first
// visit, so it must not mislead a player who has been here before, or came for another deck.
{
  /** @param {string} key */
  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(`sleuth:${key}`) ?? "").data;
    } catch {
      return undefined;
    }
  };

  /** @param {string} words */
  const waitWith = (words) => {
    const wait = document.createElement("p");
    wait.className = "early";
    wait.textContent = words;
    document.querySelector("main")?.replaceChildren(wait);
  };

  const shows = document.querySelector('meta[name="shows"]')?.getAttribute("content");
  // A page with nothing to press is only waiting already.
  const offersSiteDeck = document.querySelector("main a, main button");
  // Where `support.js` has apologised, nothing is coming to be waited for.
  if (!document.querySelector(".apology")) {
    if (shows && stored(shows)) waitWith("Finding where you left off…");
    else if (offersSiteDeck && /[?&]deck=/.test(location.search)) waitWith("Finding the deck…");
  }
  if (stored("settings")?.sound === false) {
    document.querySelector(".sound")?.setAttribute("aria-pressed", "false");
  }

  /** As `AllGames::latest` will find. @param {string} prefix Of one game's saves. */
  const lastPlayed = (prefix) => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`sleuth:${prefix}`));
    const saves = keys.map((key) => localStorage.getItem(key) ?? "");
    return Math.max(...saves.map((save) => Number(save.match(/"recency":(-?\d+)/)?.[1] ?? 0)));
  };
  try {
    const wits = document.querySelector('input[data-bundle="wits"]');
    if (wits instanceof HTMLInputElement && lastPlayed("wits/") > lastPlayed("game/"))
      wits.checked = true;
  } catch {
    // With storage blocked, the classic game stays chosen.
  }
}
