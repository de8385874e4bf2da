"""A bad line between a page and its real server."""

import json
import re


class Relay:
    """Set `drop` to a test for the server's frames that get lost, or `alter` to what changes
    their text. Make it before `goto`."""

    def __init__(self, page):
        self.drop = lambda frame: False
        self.alter = lambda text: text
        self.sockets = 0
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, socket):
        self.sockets += 1
        server = socket.connect_to_server()
        server.on_message(lambda text: self.drop(json.loads(text)) or socket.send(self.alter(text)))
