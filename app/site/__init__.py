"""The pages and routes that are no one feature's: home, invites, the installed app and health."""
