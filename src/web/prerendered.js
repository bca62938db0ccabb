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

  // The last press is repeated on the running page, but only on a button that says just the same.
  /** @param {Element} button */
  const describe = (button) =>
    [
      button.getAttribute("aria-label") ?? button.textContent,
      button.getAttribute("aria-pressed") ?? button.getAttribute("aria-checked"),
    ].join();
  const buttons = () => [...document.querySelectorAll("button")];
  /** @type {string | undefined} */
  let pressed;
  for (const button of buttons()) {
    // Noted now, since a translator may reword it.
    const description = describe(button);
    button.addEventListener("click", () => {
      document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
      button.setAttribute("aria-busy", "true");
      pressed = description;
    });
  }
  // A choice made meanwhile carries over, and so does the one that stood when a button was pressed.
  const radios = [...document.querySelectorAll("input")].filter((it) => it.type === "radio");
  let tapped = false;
  for (const radio of radios) {
    radio.addEventListener("click", () => {
      tapped = true;
    });
  }
  const repeatPress = () => {
    // A game's page is drawn a moment after the rest of the app.
    if (!document.querySelector("main")) {
      requestAnimationFrame(repeatPress);
      return;
    }
    const chosen = radios.find((it) => it.checked && (pressed || tapped));
    [...document.querySelectorAll("input")].find((it) => it.value === chosen?.value)?.click();
    buttons()
      .find((button) => describe(button) === pressed)
      ?.click();
  };
  addEventListener("sleuth:ready", repeatPress, { once: true });
}
