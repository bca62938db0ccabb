// A page is pre-rendered for a first visit. This corrects the two ways in which its links could
// start the wrong game.
{
  /** @param {string} name The name of a value that the app stored with `set_for_scripts`. */
  const stored = (name) => {
    try {
      return localStorage.getItem(`sleuth-${name}`);
    } catch {
      return null;
    }
  };

  const correctPage = () => {
    const isRemembered = stored("deck") && document.querySelector("input[name=game]");
    const isForOtherDeck = isRemembered || /[?&]deck=/.test(location.search);
    if (isForOtherDeck && document.querySelector("main a") && !document.querySelector(".apology")) {
      const wait = Object.assign(document.createElement("p"), { className: "early" });
      wait.append(words["loader-finding-deck"]);
      document.querySelector("main")?.replaceChildren(wait);
    }
    for (const radio of document.querySelectorAll("input")) {
      if (radio.name === "game" && radio.value === stored("game")) radio.checked = true;
    }
  };
  correctPage();
  addEventListener("sleuth:translated", correctPage);
}
