"""The frames that cross a socket, shared by the server, bots and the published schema."""
