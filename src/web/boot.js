// Loads the wasm, and looks after the player until it runs, or if it stops.
{
  let stopped = false;

  /** @param {string} cause */
  const showTrouble = (cause) => {
    const template = document.querySelector("template");
    if (stopped || !template) return;
    stopped = true;
    document.getElementById("app")?.replaceWith(template.content);
    document.querySelector(".trouble p")?.append(cause);
    document.querySelector(".trouble button")?.addEventListener("click", () => location.reload());
    document.querySelector("h1")?.focus();
  };

  /** @param {unknown} error */
  const watchForPanic = (error) => {
    const inWasm = error instanceof Error && /wasm-function/.test(error.stack ?? "");
    if (inWasm || error instanceof WebAssembly.RuntimeError) {
      showTrouble("Something went wrong inside the game.");
    }
  };

  /** @param {string} tag The name of the `<meta>` that says what the bundle's files are called. */
  const load = async (tag) => {
    try {
      const name = document.querySelector(`meta[name="${tag}"]`)?.getAttribute("content");
      const wasm = fetch(`${name}_bg.wasm`);
      const glue = await import(new URL(`${name}.js`, document.baseURI).href);
      await glue.default({ module_or_path: wasm });
      return glue;
    } catch (error) {
      watchForPanic(error);
      showTrouble("The game could not be downloaded. Check your connection.");
      // The app is off the page now, so whatever is waiting for this must not go on.
      return new Promise(() => {});
    }
  };

  /** @type {Promise<unknown> | undefined} */
  let reader;
  const loadReader = () => {
    reader ??= load("reader");
    return reader;
  };

  /** Repeats, on the running page, the last press made on the pre-rendered one. */
  const rememberEarlyPress = () => {
    /** @type {Element | null} */
    let pressed = null;
    /** @param {Element} button */
    const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent;
    document.getElementById("app")?.addEventListener("click", (event) => {
      const button = event.target instanceof Element && event.target.closest("button");
      if (!button) return;
      pressed?.removeAttribute("aria-busy");
      pressed = button;
      button.setAttribute("aria-busy", "true");
    });
    return () => {
      const name = pressed && nameOf(pressed);
      const buttons = [...document.querySelectorAll("button")];
      if (name) buttons.find((button) => nameOf(button) === name)?.click();
    };
  };

  /** The page's own few fonts and pictures go first, so that the wasm does not crowd them out. */
  const pageShown = () => {
    const loaded = new Promise((resolve) => addEventListener("load", resolve));
    const painted = new Promise((resolve) =>
      new PerformanceObserver(resolve).observe({ type: "paint", buffered: true }),
    );
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const shown = Promise.all([loaded, painted]).then(frame).then(frame);
    // A hidden tab never paints.
    const patience = document.hidden ? 0 : 700;
    return Promise.race([shown, new Promise((resolve) => setTimeout(resolve, patience))]);
  };

  // Without a worker the game still plays online, so a refusal needs no message.
  const cacheForOffline = () => navigator.serviceWorker?.register("sw.js").catch(() => {});

  if (typeof WebAssembly === "undefined") {
    const apology = document.createElement("p");
    apology.className = "apology";
    apology.textContent = "Sleuth needs WebAssembly to deal the cards, and this browser has none.";
    document.body.prepend(apology);
  } else {
    addEventListener("error", (event) => watchForPanic(event.error));
    addEventListener("unhandledrejection", (event) => watchForPanic(event.reason));
    Object.assign(window, { loadReader });
    addEventListener("sleuth:ready", rememberEarlyPress(), { once: true });
    // Long enough for a first move, so that caching never competes with it.
    addEventListener("sleuth:ready", () => setTimeout(cacheForOffline, 3000), { once: true });

    pageShown().then(() => load("bundle"));
  }
}
