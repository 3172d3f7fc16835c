// Whatever has the class `scroller` is told, in `data-more`, on which sides it hides something.

const SLACK = 2;

function sidesOf(/** @type {Element} */ box) {
  const [across, down] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  if (across <= SLACK && down <= SLACK) return "";
  // A reversed column counts from its end.
  const isReversed = getComputedStyle(box).flexDirection === "column-reverse";
  const [left, top] = [box.scrollLeft, box.scrollTop + (isReversed ? down : 0)];
  const hidden = Object.entries({ left, top, right: across - left, bottom: down - top });
  return hidden.flatMap(([side, pixels]) => (pixels > SLACK ? side : [])).join(" ");
}

/** Keeps the marks true from now on, for scrollers that come later too. */
export function markScrollers() {
  let frame = 0;
  function mark() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const boxes = [...document.querySelectorAll(".scroller")];
      boxes.map(sidesOf).forEach((sides, at) => {
        if (sides) boxes[at].setAttribute("data-more", sides);
        else boxes[at].removeAttribute("data-more");
      });
    });
  }
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "open", "class"] };
  new MutationObserver(mark).observe(document.documentElement, changes);
  for (const type of ["scroll", "resize"]) addEventListener(type, mark, true);
  document.addEventListener("load", mark, true);
  mark();
}
