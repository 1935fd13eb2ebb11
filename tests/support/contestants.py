"""Clients of the rankings API for the tests."""

from datetime import UTC, datetime

from net_checks import Puzzle, fewest_turns

from hedgerow import net


class Clock:
    """The server's time, which only a test moves. It starts on a Wednesday."""

    def __init__(self):
        self.now = int(datetime(2027, 3, 3, 12, tzinfo=UTC).timestamp() * 1000)

    def __call__(self):
        return self.now

    def wait(self, seconds=0, hours=0):
        self.now += round(1000 * (seconds + 3600 * hours))


def winning_turns(attempt):
    puzzle = Puzzle(attempt["board"])
    pairs = zip(puzzle.tiles, puzzle.read(net.solve(attempt["board"]).solution), strict=True)
    turns = enumerate(fewest_turns(tile, goal, puzzle.sides) for tile, goal in pairs)
    return [[cell, 1 if count > 0 else -1] for cell, count in turns for _ in range(abs(count))]


def assert_problem(response, status, code):
    assert (response.status_code, response.json()["code"]) == (status, code), response.text
    assert response.json()["message"]


class Contestant:
    def __init__(self, client, name, clock=None):
        self.client, self.clock = client, clock
        response = client.post("/players", json={"name": name})
        assert response.status_code == 201, response.text
        self.name, self.token, self.code = map(
            response.json().get, ("name", "token", "recovery_code")
        )

    def send(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.request(method, path, json=body, headers=headers)

    def get(self, path):
        return self.send("GET", path).raise_for_status().json()

    def start(self, kind="5x5"):
        return self.send("POST", "/attempts", {"kind": kind}).raise_for_status().json()

    def finish(self, attempt, turns=None):
        turns = winning_turns(attempt) if turns is None else turns
        return self.send("POST", f"/attempts/{attempt['id']}/result", {"turns": turns})

    def abandon(self, attempt):
        return self.send("POST", f"/attempts/{attempt['id']}/abandon")

    def play(self, seconds, kind="5x5"):
        attempt = self.start(kind)
        self.clock.wait(seconds)
        return self.finish(attempt).raise_for_status().json()

    def table(self, name="5x5/all"):
        lines = self.get(f"/tables/{name}")["lines"]
        return [(line["place"], line["name"], line["score"]) for line in lines]
