"""The pure room behind sockets: the server's commands, gate and fan-out, with no Redis."""

from msgspec.structs import replace

from oichokabu.cpu.coach import hint
from oichokabu.hub.fanout import Fanout
from oichokabu.hub.viewer import Viewer, encode_frame, refuse, turn_away
from oichokabu.room.turns import hint_inputs
from oichokabu.store.format import Change, Saved
from oichokabu.store.rooms import RoomMissing
from oichokabu.web.session import pong_for
from oichokabu.wire import commands
from oichokabu.wire.errors import Refusal
from tests.support.table import Table

_TOKEN = "token:"


def token_of(person):
    return _TOKEN + person


class ServedTable(Table):
    """Someone who comes without a token is known as "guest 1", "guest 2" and so on."""

    def __init__(self, *names, **settings):
        self._fanout = Fanout()
        self._viewers = {}
        self._seq = self._guests = 0
        self._firing = False
        super().__init__(*names, **settings)

    def act(self, action):
        before = self.room
        events = super().act(action)
        self.show(before, events)
        self._fire_due_timers()
        return events

    def show(self, before, events):
        self._seq += 1
        change = Change(self._seq, self._seq, self._seq - 1, self.now, events)
        for viewer in self._fanout.show(before, [change], self.room, self.now):
            self._send_snapshot(viewer)
        self._fanout.send_spectator_count()

    def hear(self, socket, text):
        try:
            match commands.parse_frame(text):
                case commands.Hello() as hello:
                    self._welcome(socket, hello)
                case commands.Ping() as ping:
                    socket.send_frame(pong_for(ping))
                case commands.PickHand():
                    raise NotImplementedError("A crowd's picks are kept in Redis.")
                case command:
                    self._obey(self._viewers[socket], command)
        except Refusal as refusal:
            refuse(socket, refusal, commands.id_in(text))

    def hang_up(self, socket):
        if viewer := self._viewers.pop(socket, None):
            self._fanout.discard(viewer)
            self._fanout.send_spectator_count()
            if all(other.person != viewer.person for other in self._viewers.values()):
                self.depart(viewer.person)

    def send_to_all(self, frame):
        """For what only a node would say, such as `Status`."""
        self._fanout.send_to_all(frame)

    def arrive(self, *names):
        # As on a server, spectators come and go without a change to the room.
        self.here |= set(names)
        if any(bool(known.nodes) != (who in self.here) for who, known in self.room.people.items()):
            super().arrive()

    def _welcome(self, socket, hello):
        if socket.code not in (self.room.code, self.room.watch_code, *self.room.invitations):
            turn_away(socket, RoomMissing())
            return
        invited = socket.code != self.room.watch_code
        if not (token := invited and hello.token):
            self._guests += 1
            token = token_of(f"guest {self._guests}")
        viewer = Viewer(socket, token, hello.crowd_token, invited=invited, reads_held=hello.held)
        self._viewers[socket] = viewer
        viewer.invitation = socket.code if invited else None
        viewer.person = token.removeprefix(_TOKEN)
        self.arrive(viewer.person)
        self._send_snapshot(viewer)
        self._fanout.send_spectator_count()
        if viewer.audience.seat is not None and self.seat(viewer.person).covered:
            self.send(viewer.person, "take_back")

    def _obey(self, viewer, command):
        if not viewer.invited:
            raise Refusal("watch_only", "This link is for watching only.")
        self.obey(viewer.person, command)
        if isinstance(command, commands.AskHint):
            answer = hint(command.turn, *hint_inputs(self.room, viewer.person, command.turn))
            viewer.connection.send_frame(encode_frame(replace(answer, id=command.id)))

    def _send_snapshot(self, viewer):
        saved = Saved(self._seq, self._seq, self.room, 0, 0)
        self._fanout.send_snapshot(viewer, saved, self.archive, self.now)

    def _fire_due_timers(self):
        if not self._firing:
            self._firing = True
            while self.room.deadline and self.room.deadline <= self.now:
                self.fire_next()
            self._firing = False
