// Hands on to the running page whatever was done on the pre-rendered one, which it replaces.
{
  const CONTROLS = "a, button, input, select";
  /** @returns {HTMLElement[]} */
  const controls = () => [...document.querySelectorAll(`#app :is(${CONTROLS})`)].flatMap(asHtml);
  /** @param {unknown} element */
  const asHtml = (element) => (element instanceof HTMLElement ? [element] : []);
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
  /** @param {HTMLElement} [old] Its twin on the running page must say just the same. */
  const twinOf = (old) => old && controls().find((it) => describe(it) === descriptions.get(old));

  const early = new AbortController();
  /** @param {string} type @param {(event: Event) => void} hear */
  const on = (type, hear) => addEventListener(type, hear, { signal: early.signal });
  /** @type {Record<string, HTMLElement | undefined>} */
  const last = {};
  // The game that was shown as chosen stays so, touched or not.
  const edited = new Set(asHtml(document.querySelector("[data-page]:checked")));

  /** Only the last press is repeated. @param {HTMLElement} [button] */
  const keepPress = (button) => {
    last.pressed?.removeAttribute("aria-busy");
    button?.setAttribute("aria-busy", "true");
    last.pressed = button;
  };
  on("click", (event) => {
    const control = controlOf(event);
    if (!control || !descriptions.has(control) || !control.matches("button")) return;
    if (!control.matches(".sound")) return keepPress(control);
    // It answers at once, and no later press takes its place.
    control.setAttribute("aria-pressed", String(control.matches('[aria-pressed="false"]')));
    last.toggled = last.toggled ? undefined : control;
  });
  on("sleuth:wanted", () => keepPress());
  on("input", (event) => asHtml(event.target).map((it) => edited.add(it)));
  on("focusin", (event) => Object.assign(last, { focused: controlOf(event) }));
  on("pointerdown", (event) => {
    // A finger's tap finds the new button by itself.
    const isMouse = event instanceof PointerEvent && event.pointerType === "mouse" && !event.button;
    last.held = isMouse ? controlOf(event) : undefined;
    last.focused = controlOf(event);
  });
  on("pointerup", () => Object.assign(last, { held: undefined }));

  /** @param {HTMLElement} old */
  const copyValue = (old) => {
    const twin = twinOf(old);
    if (!twin || !("value" in old)) return;
    if (old.matches("[type=radio], [type=checkbox]")) {
      if (old.matches(":checked") !== twin.matches(":checked")) twin.click();
      return;
    }
    Object.assign(twin, { value: old.value });
    twin.dispatchEvent(new Event(old.matches("select") ? "change" : "input", { bubbles: true }));
  };

  const handOn = () => {
    // A game's page is drawn a moment after the rest of the app.
    if (!document.querySelector("main")) {
      requestAnimationFrame(handOn);
      return;
    }
    early.abort();
    const [toggled, pressed, held] = [last.toggled, last.pressed, last.held].map(twinOf);
    if (document.activeElement === document.body)
      twinOf(last.focused)?.focus({ preventScroll: true });
    for (const old of edited) if (!old.matches("[type=radio]:not(:checked)")) copyValue(old);
    toggled?.click();
    pressed?.click();
    /** @param {Event} event */
    const release = (event) => controlOf(event) === held && held?.click();
    addEventListener("pointerup", release, { once: true });
  };
  addEventListener("sleuth:ready", handOn, { once: true });
}
