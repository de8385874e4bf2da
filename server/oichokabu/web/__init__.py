"""HTTP routes and the socket."""
