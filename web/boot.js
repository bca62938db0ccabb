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

  /** @param {string} name */
  const findBundle = (name) => {
    /** @type {HTMLMetaElement | null} */
    const meta = document.querySelector(`meta[name="${name}"]`);
    return meta?.dataset;
  };

  /** @param {DOMStringMap | undefined} bundle */
  const start = async (bundle) => {
    try {
      const wasm = fetch(bundle?.wasm ?? "");
      const glue = await import(new URL(bundle?.js ?? "", document.baseURI).href);
      await glue.default({ module_or_path: wasm });
    } catch (error) {
      watchForPanic(error);
      showTrouble("The game could not be downloaded. Check your connection.");
    }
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
    // A hidden tab never paints, nor does a page that was not pre-rendered.
    const empty = document.hidden || !document.querySelector("#app *");
    return Promise.race([shown, new Promise((resolve) => setTimeout(resolve, empty ? 0 : 700))]);
  };

  const cacheForOffline = () => {
    const built = document.querySelector('meta[name="release"]');
    // Without a worker the game still plays online, so a refusal needs no message.
    if (built) navigator.serviceWorker?.register("sw.js").catch(() => {});
  };

  if (typeof WebAssembly === "undefined") {
    const apology = document.createElement("p");
    apology.className = "apology";
    apology.textContent = "Sleuth needs WebAssembly to deal the cards, and this browser has none.";
    document.body.prepend(apology);
  } else {
    addEventListener("error", (event) => watchForPanic(event.error));
    addEventListener("unhandledrejection", (event) => watchForPanic(event.reason));
    addEventListener("sleuth:more", () => start(findBundle("bundle")), { once: true });
    addEventListener("sleuth:ready", rememberEarlyPress(), { once: true });
    // Long enough for a first move, so that caching never competes with it.
    addEventListener("sleuth:ready", () => setTimeout(cacheForOffline, 3000), { once: true });

    pageShown().then(() => start(findBundle("starter") ?? findBundle("bundle")));
  }
}
