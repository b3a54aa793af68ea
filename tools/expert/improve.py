"""The second stage: the networks play against themselves. The critic learns who wins, and the policy what its simulations prefer."""

from __future__ import annotations

import json
import subprocess
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from batches import Rows, decisions, tables, tensor
from learner import Learner
from torch import Tensor
from torch.nn import functional

ROOT = Path(__file__).parents[2]
# The pick that the policy made is taken to be worth this much more, so that it does not drift where nothing is at stake.
HABIT = 0.001
# A larger lead counts less than in proportion, since it is mostly luck.
LARGE = 0.05
# How much more the critic heeds the differences within a family.
SIBLINGS = 2

Lesson = Callable[[Learner, Counter[str]], Tensor]
"""Returns a batch's loss, and adds to the figures."""


def build_selfplay(folder: Path) -> Path:
    """Build the program that plays. It runs the networks in Go, where a simulation is many times quicker."""
    program = folder.resolve() / "selfplay.exe"
    subprocess.run(["go", "build", "-o", program, "./agents/bots/internal/selfplay"], cwd=ROOT, check=True)
    return program


def play(command: list[str]) -> list[Rows]:
    """Run that program, and return its batches."""
    batches: list[Rows] = []
    with subprocess.Popen(command, stdout=subprocess.PIPE) as program:
        assert program.stdout
        while line := program.stdout.readline():
            header = json.loads(line)
            memory = program.stdout.read(header["bytes"])
            batches.append({name: np.ndarray(a["shape"], a["dtype"], memory, a["offset"]) for name, a in header["arrays"].items()})
    if program.returncode:
        raise subprocess.CalledProcessError(program.returncode, command[0])
    return batches


def critic_lesson(rows: Rows) -> Lesson:
    """The positions of a family share their luck. So their mean error counts once, and how they differ from it counts more."""
    sides, measures, outcomes = tables(rows), tensor(rows["measures"].copy()), tensor(rows["outcomes"].copy())
    family = tensor(rows["firsts"].cumsum() - 1)
    sizes = family.bincount()[family]

    def loss(critic: Learner, figures: Counter[str]) -> Tensor:
        odds: Tensor = critic.network(sides, measures)
        errors = odds.detach().sigmoid() - outcomes
        shared = errors.new_zeros(len(errors)).index_add_(0, family, errors)[family] / sizes
        figures.update(positions=len(odds), error=int(1e6 * errors.square().sum()), difference=int(1e6 * (errors - shared).square().sum()))
        # An error is the gradient of the cross-entropy by the odds.
        return (odds * (shared / sizes + SIBLINGS * (errors - shared))).mean()

    return loss


def policy_lesson(rows: Rows) -> Lesson:
    """Each pair of picks pulls by as much as one did better. So the policy comes to prefer the one that is better on average, not most often."""
    batch, tried, worths = decisions(rows), tensor(rows["tried"].astype(np.int64)), tensor(rows["worths"].copy())
    own = tried == tried[:, :1]
    counted = ~own
    counted[:, 0] = True
    favored = worths + HABIT * own
    leads = ((favored[:, :, None] - favored[:, None]).relu() / LARGE).log1p() * counted[:, :, None] * counted[:, None]

    def loss(policy: Learner, figures: Counter[str]) -> Tensor:
        scores = policy.network(batch).gather(1, tried)
        figures.update(choices=len(scores), regret=int(1e6 * (worths.amax(1) - worths[:, 0]).sum().item()))
        return (leads * functional.softplus(scores[:, None] - scores[:, :, None])).sum() / len(scores)

    return loss


@dataclass
class Course:
    """Holds a network's lessons back to mix several rounds, since the positions of one game are much alike."""

    learner: Learner
    repeats: int
    rounds_mixed: int
    waiting: list[Lesson] = field(default_factory=list)

    def learn(self, lessons: list[Lesson], rate: float, random: np.random.Generator, figures: Counter[str]) -> None:
        lessons = self.repeats * lessons
        self.waiting += lessons
        for _ in range(len(lessons) if len(self.waiting) > self.rounds_mixed * len(lessons) else (len(lessons) + 1) // 2):
            self.learner.step(self.waiting.pop(random.integers(len(self.waiting)))(self.learner, figures), rate)
