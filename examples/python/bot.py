#!/usr/bin/env python3
"""A SpellBench v2 agent on the standard library. Replace `choose` to make it yours.

    sbhost -sb-agent examples/python/bot.py

stdout carries only answers, so `print` goes to stderr here; `sbhost -v` shows it.
"""

import json
import random
import sys
from typing import Any

Json = dict[str, Any]


def choose(decision: Json, game: Json, rng: random.Random) -> int:
    """Return the candidate_id of one of decision["candidates"].

    decision["observation"] is the table as this seat sees it, and `game` is the
    game_start message, with both decklists. This bot plays what it can, aims at
    the opponent, attacks with everything and never blocks.
    """

    def score(move: Json) -> int:
        kind = move["kind"]
        if kind == "play_land":
            return 3
        if kind == "cast_spell":
            return 2
        if kind == "choose_target":
            return int(move["target"].get("player") not in (None, game["seat"]))
        if kind == "mulligan":
            return int(move["keep"])
        if kind == "declare_attack":
            return int(move["defender"] is not None)
        if kind == "declare_block":
            return int(move["attacker"] is None)
        # Passing beats the other actions, since some could be repeated without end.
        return int(kind == "pass")

    best = max(decision["candidates"], key=lambda c: (score(c["semantic"]), rng.random()))
    return int(best["candidate_id"])


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    game: Json = {}
    rng = random.Random()
    for line in sys.stdin.buffer:  # bytes, since the wire is UTF-8 in any locale
        request = json.loads(line)
        kind = request["request_type"]
        answer: Json = {"response_type": "ack"}
        if kind == "hello":
            answer = {"response_type": "hello_ok", "bot": {"name": "python-example", "version": "1.0.0"}}
        elif kind == "game_start":
            game = request
            rng.seed(game["agent_seed"])  # so that a game can be played again
        elif kind == "choose":
            pick = choose(request["decision"], game, rng)
            answer = {"response_type": "choice", "selection": {"candidate_id": pick}}
        answer.update(protocol="spellbench/v2", request_id=request["request_id"])
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
