// Takes a picked language out of the address, where it would go to whoever is sent that address.
// A cookie now has the choice. base.html runs this, also on pages that have no other script.
const address = new URL(location.href);
address.searchParams.delete("lang");
history.replaceState(history.state, "", address);
