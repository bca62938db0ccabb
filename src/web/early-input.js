// Hands on to the running page whatever was done on the pre-rendered one, which it replaces.
{
  const CONTROLS = "a, button, input, select, textarea";
  /** Buttons that set something, where the rest do something. */
  const OPTIONS = "[aria-pressed], [aria-checked]";

  /** @param {unknown} element */
  const asHtml = (element) => (element instanceof HTMLElement ? [element] : []);
  const controls = () => [...document.querySelectorAll(`#app :is(${CONTROLS})`)].flatMap(asHtml);
  /** @param {Event} event */
  const controlOf = ({ target }) =>
    asHtml(target instanceof Element && target.closest(CONTROLS))[0];

  /** @param {Element} control */
  const describe = (control) =>
    [
      control.tagName,
      control.closest("header, main")?.tagName,
      control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent,
      control.getAttribute("aria-pressed") ?? control.getAttribute("aria-checked"),
    ].join();
  // Noted now, since a translator may reword them.
  const descriptions = new Map(controls().map((it) => [it, describe(it)]));
  /** Each old control's twin on the running page, which must say just the same. */
  const findTwins = () => {
    const running = new Map(
      controls()
        .reverse()
        .map((it) => [describe(it), it]),
    );
    return new Map([...descriptions].map(([old, description]) => [old, running.get(description)]));
  };

  /** The fields and options that were changed, in order. The game shown as chosen stays so. */
  const changed = asHtml(document.querySelector("[data-page]:checked"));
  /** @type {{ pressed?: HTMLElement, focused?: HTMLElement, held?: HTMLElement }} */
  const last = {};
  const early = new AbortController();
  /** @param {string} type @param {(event: Event) => void} hear */
  const on = (type, hear) => addEventListener(type, hear, { signal: early.signal });

  /** @param {HTMLElement} [button] The one press to repeat, or none if the player has moved on. */
  const keepPress = (button) => {
    last.pressed?.removeAttribute("aria-busy");
    button?.setAttribute("aria-busy", "true");
    last.pressed = button;
  };
  /** @param {HTMLElement} button It answers at once, and a second press undoes the first. */
  const toggleSound = (button) => {
    button.setAttribute("aria-pressed", String(button.matches('[aria-pressed="false"]')));
    if (changed.includes(button)) changed.splice(changed.indexOf(button), 1);
    else changed.push(button);
  };
  on("click", (event) => {
    const button = controlOf(event);
    if (!button?.matches("button") || !descriptions.has(button)) return;
    if (!button.matches(OPTIONS)) return keepPress(button);
    if (button.matches(".sound")) return toggleSound(button);
    button.setAttribute("aria-busy", "true");
    changed.push(button);
  });
  on("input", (event) => {
    keepPress();
    changed.push(...asHtml(event.target).filter((it) => !changed.includes(it)));
  });
  on("keydown", (event) => event instanceof KeyboardEvent && event.key === "Escape" && keepPress());
  on("sleuth:wanted", () => keepPress());
  on("focusin", (event) => Object.assign(last, { focused: controlOf(event) }));
  on("pointerdown", (event) => {
    // A finger's tap finds the new button by itself.
    const isMouse = event instanceof PointerEvent && event.pointerType === "mouse" && !event.button;
    last.held = isMouse ? controlOf(event) : undefined;
    last.focused = controlOf(event);
  });
  on("pointerup", () => Object.assign(last, { held: undefined }));

  /** @param {HTMLElement} old @param {HTMLElement} twin */
  const repeat = (old, twin) => {
    if (old.matches("button, [type=radio], [type=checkbox]")) return twin.click();
    if (old instanceof HTMLInputElement && old.files) Object.assign(twin, { files: old.files });
    else if ("value" in old) Object.assign(twin, { value: old.value });
    const type = old.matches("select, [type=file]") ? "change" : "input";
    twin.dispatchEvent(new Event(type, { bubbles: true }));
  };

  /** @param {HTMLElement} old @param {HTMLElement} twin */
  const needsRepeating = (old, twin) => {
    if (old.matches("[type=radio]")) return old.matches(":checked") && !twin.matches(":checked");
    return !old.matches("[type=checkbox]") || old.matches(":checked") !== twin.matches(":checked");
  };

  const handOn = async () => {
    // A game's page is drawn a moment after the rest of the app.
    while (!document.querySelector("main")) await new Promise(requestAnimationFrame);
    early.abort();
    const twins = findTwins();
    const [focused, held] = [last.focused, last.held].map((old) => old && twins.get(old));
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    /** @param {Event} event */
    const release = (event) => controlOf(event) === held && held?.click();
    addEventListener("pointerup", release, { once: true });
    for (const [old, twin] of twins) {
      // A file picker that is still open will answer to the old page.
      if (twin && old.matches("[type=file]")) old.onchange = () => repeat(old, twin);
    }
    // The field with the focus goes first, since the player may still be typing in it.
    /** @param {HTMLElement} old */
    const isTypedIn = (old) => Number(old === last.focused && !old.matches("button"));
    changed.sort((one, other) => isTypedIn(other) - isTypedIn(one));
    for (const old of [...changed, ...asHtml(last.pressed)]) {
      const twin = twins.get(old);
      if (!twin || !needsRepeating(old, twin)) continue;
      repeat(old, twin);
      // The next control must be drawn afresh, or it would act on what was there before.
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  addEventListener("sleuth:ready", handOn, { once: true });
}
