// Lists the text whose ink, with the marks above and below its letters, is cut off by a box.
(() => {
  const SLACK = 0.75;
  const pen = document.createElement("canvas").getContext("2d");
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const faults = new Set();

  /** The boxes that hide what leaves them, up to the first that scrolls. */
  function cutters(element) {
    if (!element || element === document.body) return [];
    const { overflowY, position } = getComputedStyle(element);
    if (["auto", "scroll"].includes(overflowY)) return [];
    const outer = position === "fixed" ? [] : cutters(element.parentElement);
    return overflowY === "visible" ? outer : [element, ...outer];
  }

  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    const element = node.parentElement;
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isShown || element.closest(".unseen, [inert]")) continue;
    const edges = cutters(element).map((one) => one.getBoundingClientRect());
    if (!edges.length) continue;
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [line] = range.getClientRects();
      if (!line) continue;
      const ink = pen.measureText(word);
      const base = line.top + ink.fontBoundingBoxAscent;
      const [top, bottom] = [
        base - ink.actualBoundingBoxAscent,
        base + ink.actualBoundingBoxDescent,
      ];
      const middle = (top + bottom) / 2;
      // A line that is left out whole is the layout check's business.
      if (edges.some((edge) => middle < edge.top || middle > edge.bottom)) continue;
      if (edges.some((edge) => top < edge.top - SLACK || bottom > edge.bottom + SLACK)) {
        faults.add(
          `marks cut off: ${word} in ${[element.localName, ...element.classList].join(".")}`,
        );
      }
    }
  }
  return [...faults];
})();
