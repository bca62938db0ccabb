// Keeps translated text updated.
//
// A browser's translator swaps each text node for a <font> element, but Yew keeps writing to the
// detached node. So each such node gets a stand-in element. Yew's changes to the node are applied
// to the stand-in, and the translator works inside it.
{
  const STAND_IN = "translated-text";
  /** @type {WeakMap<Node, Element>} */
  const standIns = new WeakMap();
  /** @type {WeakSet<Node>} Text that has changed, perhaps since the translator read it. */
  const changed = new WeakSet();

  /** @param {Node} node */
  const inPage = (node) => standIns.get(node) ?? node;

  /** @param {Text} text @param {Node} parent @param {Node | null} next */
  const addStandIn = (text, parent, next) => {
    const standIn = document.createElement(STAND_IN);
    standIn.append(text.data);
    standIns.set(text, standIn);
    Object.defineProperty(text, "nodeValue", { set: (words) => standIn.replaceChildren(words) });
    const { insertBefore, removeChild } = Node.prototype;
    Object.assign(parent, {
      /** @param {Node} node @param {Node | null} next */
      insertBefore: (node, next) => insertBefore.call(parent, inPage(node), next && inPage(next)),
      /** @param {Node} node */
      removeChild: (node) => removeChild.call(parent, inPage(node)),
    });
    parent.insertBefore(text, next && inPage(next).parentNode === parent ? next : null);
  };

  /** @param {Node} parent @param {MutationRecord[]} changes To its children, last first. */
  const mend = (parent, changes) => {
    const fonts = changes
      .flatMap((it) => [...it.addedNodes])
      .filter((it) => it.nodeName === "FONT");
    const swapped = [];
    for (const { removedNodes, nextSibling } of changes) {
      for (const node of removedNodes) {
        if (!(node instanceof Text) || standIns.has(node)) continue;
        addStandIn(node, parent, nextSibling);
        swapped.push(node);
      }
    }
    // Discard a translation that may be stale or a neighbour's, so that it is redone.
    const [only, ...others] = swapped;
    const own = [...parent.childNodes].filter((it) => fonts.includes(it));
    if (only && others.length === 0 && !changed.has(only))
      standIns.get(only)?.replaceChildren(...own);
    else if (only) for (const font of own) font.remove();
  };

  new MutationObserver((changes) => {
    const parents = new Set();
    for (const { type, target, addedNodes } of changes) {
      if (type === "characterData") changed.add(target);
      else if ([...addedNodes].some((it) => it.nodeName === "FONT")) parents.add(target);
    }
    for (const parent of parents) {
      if (parent.closest(`${STAND_IN}, font`)) continue;
      mend(parent, changes.filter((it) => it.target === parent).reverse());
    }
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}
