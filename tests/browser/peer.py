"""Someone at the table who needs no browser."""

import json
from contextlib import suppress
from threading import Thread

from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE


class Peer:
    def __init__(self, server, code, token=None):
        self.socket = connect(server.socket_url(code), proxy=None, max_queue=None, legacy=True)
        self.frames = []
        self.send("hello", protocol=1, token=token)
        self.snapshot = self.read("snapshot")
        self.token = self.snapshot["you"]["token"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self, kind):
        while True:
            self.frames.append(frame := json.loads(self.socket.recv(PATIENCE)))
            if frame["type"] == kind:
                return frame

    def sit(self, name):
        self.send("sit", name=name)
        self.read("snapshot")
        return self

    def play_on(self):
        """From now on bets ahead on A and always stands, in a thread that takes all frames."""
        Thread(target=self._play_on, daemon=True).start()

    def _play_on(self):
        seat = next(f for f in reversed(self.frames) if f["type"] == "snapshot")["you"]["seat"]
        with suppress(ConnectionClosed):
            for text in self.socket:
                for event in json.loads(text).get("events", ()):
                    if event["type"] == "round_started" and event["dealer"] != seat:
                        self.send("bet_ahead", round=event["round"], stakes=[1, 0, 0, 0])
                    elif event.get("ask") == "decide" and event["seat"] == seat:
                        self.send("decide", turn=event["turn"], draw=False)

    def close(self):
        self.socket.close()
