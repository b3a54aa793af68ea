"""Train the networks of `expert`: it imitates bot's rules of thumb, and then improves by simulations of its own play.

    python tools/expert/train.py --out runs/expert

The same command resumes. It writes the two files that agents/bots/internal/network is built and tested with. It needs Go.
"""

from __future__ import annotations

import argparse
import io
import json
import os
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
import sbhost
import torch
from batches import DEVICE, Rows
from export import adopt, outputs, weights
from imitate import imitate
from improve import Course, build_selfplay, critic_lesson, play, policy_lesson
from learner import Learner
from network import Critic, Policy

# These show how it does with decks that it never saw.
UNSEEN = ["bogles", "gruul-ponza", "monster-tron", "orzhov-blade", "white-weenie"]
# The program that plays makes such a deck up for each game.
INVENTED = "invented"
# In the first rounds only the critic learns, and from results alone, since its verdicts mean nothing yet.
CRITIC_FIRST = 8
# Afterwards, the weight of the later turns in an outcome, and the share of the doubtful choices that are simulated.
TRACE, EXAMINED = 0.45, 0.07


def pairings() -> list[tuple[str, str]]:
    """Return mirrors: two fifths of the rated decks, a quarter of the archetypes, and the rest of invented decks, which also meet the others."""
    listing = subprocess.run([sbhost.binary(), "decks"], check=True, capture_output=True, text=True).stdout
    rows = [line.split() for line in listing.splitlines() if "sha256:" in line and line.split()[0] not in UNSEEN]
    decks, rated = [row[0] for row in rows], [row[0] for row in rows if row[1] == "yes"]
    archetypes = [row[0] for row in rows if row[3].endswith("%")]
    mirrors = [(deck, deck) for deck in 15 * rated + 3 * archetypes + 72 * [INVENTED]]
    return sorted(mirrors + [(deck, INVENTED) for deck in decks])


def replace(path: Path, data: bytes) -> None:
    path.with_suffix(".new").write_bytes(data)
    os.replace(path.with_suffix(".new"), path)


class Training:
    """Both networks, and how far they have come."""

    def __init__(self, folder: Path, start: Path | None) -> None:
        self.folder, self.pairings = folder, pairings()
        self.decks = [pairing for pairing in self.pairings if INVENTED not in pairing]
        self.policy, self.critic = Learner(Policy()), Learner(Critic())
        self.done = {"imitated": 0, "improved": 0, "seconds": 0.0}
        self.saved_at = time.monotonic()
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            policy, critic, self.done = torch.load(folder / "checkpoint.pt", map_location=DEVICE)
            self.policy.load_state_dict(policy)
            self.critic.load_state_dict(critic)
        elif start:
            adopt([self.policy.network, self.critic.network], start.read_bytes())
            adopt([self.policy.average, self.critic.average], start.read_bytes())
        self.random = np.random.default_rng([int(n) for n in self.done.values()])
        self.write_weights()

    def write_weights(self) -> None:
        replace(self.folder / "weights.bin", weights([self.policy.average, self.critic.average]))

    def end_round(self, stage: str, figures: dict[str, float]) -> None:
        now = time.monotonic()
        self.done[stage] += 1
        self.done["seconds"], self.saved_at = self.done["seconds"] + now - self.saved_at, now
        checkpoint = io.BytesIO()
        torch.save([self.policy.state_dict(), self.critic.state_dict(), self.done], checkpoint)
        replace(self.folder / "checkpoint.pt", checkpoint.getvalue())
        self.write_weights()
        line = json.dumps({name: round(n, 4) for name, n in (self.done | figures).items()})
        print(line, flush=True)
        with open(self.folder / "log.jsonl", "a") as log:
            print(line, file=log)

    def imitate(self, rounds: int, envs: int, threads: int) -> None:
        done = int(self.done["imitated"])
        rates = [2e-3 * (1 - 0.8 * i / rounds) for i in range(done, rounds)]
        with sbhost.VectorEnv(envs, decks=self.decks, seed=f"expert {done}", threads=threads, max_decisions=2500, advice=True) as env:
            for figures in imitate(self.policy, env, rates, self.random):
                self.end_round("imitated", figures)

    def improve(self, rounds: int, games: int, threads: int, critic_first: int) -> None:
        """Each thread plays a round with the newest weights, while the networks learn from the rounds before."""
        program = build_selfplay(self.folder)

        def play_round(number: int) -> list[Rows]:
            trace, examined = (1, 0) if number < critic_first else (TRACE, EXAMINED)
            flags = {"weights": self.folder / "weights.bin", "seed": number, "games": games, "trace": trace, "examined": examined}
            return play([str(program), *(f"-{name}={value}" for name, value in flags.items()), *map(",".join, self.pairings)])

        critic, policy = Course(self.critic, repeats=1, rounds_mixed=4), Course(self.policy, repeats=3, rounds_mixed=6)
        numbers = iter(range(int(self.done["improved"]), rounds))
        with ThreadPoolExecutor(threads) as players:
            ahead = [players.submit(play_round, number) for number in islice(numbers, threads + 1)]
            while ahead:
                batches = ahead.pop(0).result()
                ahead += [players.submit(play_round, number) for number in islice(numbers, 1)]
                pace, sums = min(0.05 + 1.5 * (1 - self.done["improved"] / rounds), 1), Counter[str]()
                critic.learn([critic_lesson(rows) for rows in batches if "outcomes" in rows], 1e-3 * pace, self.random, sums)
                policy.learn([policy_lesson(rows) for rows in batches if "tried" in rows], 6e-4 * pace, self.random, sums)
                means = {name: sums[name] / 1e6 / max(sums[count], 1) for name, count in (("error", "positions"), ("difference", "positions"), ("regret", "choices"))}
                self.end_round("improved", {"positions": sums["positions"], "choices": sums["choices"], **means})

    def write_outputs(self) -> None:
        with sbhost.VectorEnv(512, decks=self.decks, seed="outputs", advice=True) as env:
            seen = env.reset()
            for _ in range(150):
                assert seen.advice is not None
                seen = env.step(seen.advice)
        replace(self.folder / "outputs.json", outputs(self.policy.average, self.critic.average, seen).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, help="the folder for the checkpoint, the log and the weights")
    parser.add_argument("--start", type=Path, help="a weights.bin to begin with, usually with --imitate 0")
    parser.add_argument("--imitate", type=int, default=60, help="rounds of imitation, each of 64 decisions in each env")
    parser.add_argument("--envs", type=int, default=1024, help="the games at once while it imitates")
    parser.add_argument("--improve", type=int, default=500, help="rounds of self-play")
    parser.add_argument("--games", type=int, default=2000, help="the games of such a round")
    parser.add_argument("--threads", type=int, default=os.cpu_count(), help="the cores that play")
    args = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(max(args.threads // 4, 1))
    torch.set_flush_denormal(True)
    training = Training(args.out, args.start)
    training.imitate(args.imitate, args.envs, args.threads)
    training.improve(args.improve, args.games, args.threads, critic_first=0 if args.start else CRITIC_FIRST)
    training.write_outputs()


if __name__ == "__main__":
    main()
