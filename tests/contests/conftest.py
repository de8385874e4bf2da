import pytest


class Contest:
    def __init__(self, node, join, **settings):
        self._node, self._join = node, join
        created = node.post("/api/contests", json={"pace": "instant", "laps": 1, **settings})
        assert created.status_code == 201, created.text
        self.code, token = created.json()["code"], created.json()["token"]
        self.path = f"/api/contests/{self.code}"
        self.as_organiser = {"headers": {"Authorization": f"Bearer {token}"}}

    def enter(self, name):
        return self._node.post(f"{self.path}/entries", json={"name": name})

    async def seat(self, name, node=None, **hello):
        """An entrant at their table, with their `entry` as the server answered it."""
        entry = self.enter(name).json()
        entrant = await self._join(node or self._node, entry["code"], entry["token"], **hello)
        entrant.entry = entry
        return entrant

    def read(self, **query):
        self._node.clock.advance(1)  # A node may show scores that are a moment old.
        return self._node.get(self.path, params=query, **self.as_organiser).json()

    def close(self):
        return self._node.post(f"{self.path}/close", **self.as_organiser)

    def drop(self, entry):
        return self._node.delete(f"{self.path}/entries/{entry}", **self.as_organiser)


@pytest.fixture
def contest(server, join):
    """`contest(**settings)` opens one."""
    return lambda node=server, **settings: Contest(node, join, **settings)
