#!/usr/bin/env python3
"""Simple, but every spell that can target the opponent does. Try it with --deck Burn."""

from client import Answer, Json, Simple, main, of_kind


class Burn(Simple):
    def choose(self, decision: Json, view: Json) -> Answer:
        if decision["kind"] == "target" and decision["min"] <= 1:
            for option in of_kind(decision, "player"):
                if option["player"] != decision["player"]:
                    return [option["index"]]
        return super().choose(decision, view)


if __name__ == "__main__":
    main({"burn": Burn})
