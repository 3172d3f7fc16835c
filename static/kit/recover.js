// Reloads a page that lacks one of its files, once the server can be reached.
// It is written into every page, since a script of its own could fail to load like any other.
{
  const version = `${document.documentElement.dataset.root}/static/version`;
  const retry = () => fetch(version).then((got) => got.ok && location.reload(), Boolean);
  let timer = 0;
  const recover = () => {
    clearInterval(timer);
    timer = setInterval(retry, 3000);
  };
  const isNeeded = (/** @type {unknown} */ file) =>
    file instanceof Element && file.hasAttribute("data-needed");
  addEventListener("error", ({ target }) => isNeeded(target) && recover(), true);
  // A form that `data-waits` for a script may be sent before that has come.
  addEventListener("submit", (event) => {
    const { dataset } = /** @type {HTMLElement} */ (event.target);
    if (!("waits" in dataset)) return;
    event.preventDefault();
    dataset.sent = "";
  });
  addEventListener("unhandledrejection", ({ reason }) => reason?.name === "NotLoaded" && recover());
}
