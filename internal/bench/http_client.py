"""Plays seeded games with the HTTP example, and prints the seconds that a decision took.

    http_client.py URL example|poll|poll-open

Polling takes three requests a decision: pending, view and intent. It never sleeps. "poll" opens
a connection for each request, as urllib does, and "poll-open" keeps one.
"""

import contextlib
import io
import runpy
import sys
import time
from pathlib import Path
from typing import Any

client = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "http" / "client.py"))
url, mode = sys.argv[1:]
server = client["Server"](url)
decisions = 0


class Counting(client["Simple"]):  # type: ignore[misc]
    def choose(self, decision: Any, view: Any) -> Any:
        global decisions
        decisions += 1
        return super().choose(decision, view)


class Polling(client["Seat"]):  # type: ignore[misc]
    def call(self, tail: str, body: Any = None) -> Any:
        if mode == "poll":
            server.connection.close()
        return super().call(tail, body)

    def wait(self, with_view: bool) -> Any:
        return super().wait(with_view, seconds=0)

    def submit(self, decision: Any, answer: Any, _with_view: bool) -> Any:
        self.call("intent?", client["intent"](decision, answer))
        return {"decision": None, "over": False}


began = time.perf_counter()
for seed, deck in enumerate(["Burn", "Rally", "Affinity", "Faeries"] * 2, 1):
    held = server.call("/api/games", "", {"human_deck": deck, "bot_deck": deck, "bot_policy": "heuristic", "seed": seed})
    seat = (client["Seat"] if mode == "example" else Polling)(server, held["table"], held["match"], held["seat"], held["token"])
    with contextlib.redirect_stdout(io.StringIO()):
        client["play"](seat, Counting(), False)
print((time.perf_counter() - began) / decisions)
