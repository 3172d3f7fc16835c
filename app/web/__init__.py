"""HTTP routes, pages and the socket: parse, authenticate, hand on."""
