#!/usr/bin/env python3
"""Compares one round trip a decision with polling, on the same seeded games.

    sbhost serve -allow-seed -bot-policy heuristic &
    python3 speed.py [URL [GAMES]]
"""

import contextlib
import io
import sys
import time

from client import Answer, Json, Seat, Server, Simple, intent, play


class Counted(Simple):
    decisions = 0

    def choose(self, decision: Json, view: Json) -> Answer:
        self.decisions += 1
        return super().choose(decision, view)


class Polling(Seat):
    """Uses only gorge's wire: pending, view and intent for each decision."""

    def wait(self, with_view: bool, seconds: int = 0) -> Json:
        return super().wait(with_view, seconds)

    def submit(self, decision: Json, answer: Answer, with_view: bool) -> Json:
        self.call("intent?", intent(decision, answer))
        return {"decision": None, "over": False}


class Reconnecting(Polling):
    """Also opens a connection for each request, as urllib does."""

    def call(self, tail: str, body: Json | None = None) -> Json:
        self.server.connection.close()
        reply: Json = super().call(tail, body)
        return reply


def main(url: str = "http://127.0.0.1:8080", games: str = "20") -> None:
    ways = {"one round trip": Seat, "polling": Polling, "polling, new connections": Reconnecting}
    server, seconds, decisions = Server(url), dict.fromkeys(ways, 0.0), dict.fromkeys(ways, 0)
    for seed in range(int(games)):
        for name, kind in ways.items():
            game, strategy = server.call("/api/games", "", {"seed": seed}), Counted(seed)
            began = time.perf_counter()
            with contextlib.redirect_stdout(io.StringIO()):
                play(kind(server, game["table"], game["match"], game["seat"], game["token"]), strategy)
            seconds[name] += time.perf_counter() - began
            decisions[name] += strategy.decisions
    for name in ways:
        slower = seconds[name] / seconds["one round trip"]
        print(f"{name:25} {decisions[name]} decisions, {decisions[name] / seconds[name]:5.0f} a second, {slower:.1f} x the time")


if __name__ == "__main__":
    main(*sys.argv[1:])
