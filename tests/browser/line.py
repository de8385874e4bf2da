"""The line between one browser and a staged room, which a test can tap, slow down or break."""

import json
from functools import partial


class Way:
    """One direction of a line. Frames are dicts.

    `change(frame)` gives the frames that arrive in its place: none, itself, or others.
    """

    def __init__(self):
        self.frames = []
        self.change = lambda frame: [frame]
        self._held = None

    def of(self, *kinds):
        """The frames of these types that were sent, whether or not they arrived."""
        return [frame for frame in self.frames if frame["type"] in kinds]

    def lose(self, condition):
        self.change = lambda frame: [] if condition(frame) else [frame]

    def hold(self):
        """Frames wait from now on, in order, until `release`."""
        self._held = self._held or []

    def release(self):
        held, self._held = self._held, None
        for deliver in held:
            deliver()

    def carry(self, text, receive):
        self.frames.append(json.loads(text))
        for frame in self.change(json.loads(text)):
            deliver = partial(receive, json.dumps(frame))
            if self._held is None:
                deliver()
            else:
                self._held.append(deliver)


class Line:
    """Carries the sockets of all a browser's tabs and players: `up` to the room, `down` from it.

    `sockets` has every one that was dialled. While `offline`, a new one is closed at once.
    """

    def __init__(self):
        self.up, self.down = Way(), Way()
        self.sockets = []
        self.offline = False

    def cut(self, code=1001):
        """Closes the open sockets, and both ends are told."""
        for socket in self.sockets:
            socket.close(code)

    def go_dead(self):
        """The open sockets carry nothing from now on, and neither end is told."""
        for socket in self.sockets:
            socket.open = False

    def accept(self, route, room):
        self.sockets.append(socket := Socket(self, route, room))
        if self.offline:
            socket.close(1001)


class Socket:
    """To the server's fan-out, this is a viewer's connection."""

    def __init__(self, line, route, room):
        self.open = True
        self.code = route.url.rpartition("/")[2]
        self._line, self._route, self._room = line, route, room
        route.on_message(lambda text: line.up.carry(text, self._to_room))
        route.on_close(lambda *_: self._end())

    def send_frame(self, frame):
        for each in frame if isinstance(frame, tuple) else [frame]:
            self._line.down.carry(each, self._to_page)

    def close(self, code):
        if self.open:
            self._route.close(code=int(code))
            self._end()

    def _to_room(self, text):
        if self.open:
            self._room.hear(self, text)

    def _to_page(self, text):
        if self.open:
            self._route.send(text)

    def _end(self):
        if self.open:
            self.open = False
            self._room.hang_up(self)
