// Back closes what the player has opened, and leaves the page only when nothing is open.
// While something is, the history has a spare entry for Back to use up. Closing by other means
// leaves that entry there, since going back would cancel a link that the same tap has followed.

/** @type {(() => void)[]} How to close each thing that is open, the newest last. */
const closers = [];
const spareAddress = () => (history.state?.isSpare ? location.href : undefined);
let spare = spareAddress();

function keepSpare() {
  if (closers.length && !spareAddress()) history.pushState({ ...history.state, isSpare: true }, "");
  spare = spareAddress();
}

addEventListener("popstate", () => {
  if (spare === location.href && !spareAddress()) (closers.pop() ?? (() => history.back()))();
  keepSpare();
});

/** Has Back call `close`, until the function that this returns is called. */
export function closeOnBack(/** @type {() => void} */ close) {
  closers.push(close);
  keepSpare();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}
