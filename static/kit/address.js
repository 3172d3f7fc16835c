// Keeps the reader's place when they pick a language. Pages with no other script run this too.

// A cookie now has the choice. In the address it would go to whoever is sent that address.
const address = new URL(location.href);
address.searchParams.delete("lang");
if (location.search.includes("lang=")) history.replaceState(history.state, "", address);

// The server wrote each link without the fragment, and before any search was typed.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest(".languages a");
  if (!(link instanceof HTMLAnchorElement)) return;
  const here = new URL(location.href);
  here.searchParams.set("lang", link.lang);
  link.href = here.href;
});
