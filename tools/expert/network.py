"""The two networks of the built-in opponent `expert`. agents/bots/internal/network is the same in Go."""

from __future__ import annotations

from typing import Any

import torch
from batches import LAYOUT, NUMBERS, WORD_COUNTS, ZONES, Bags, Decisions, Tables
from torch import Tensor, nn
from torch.nn import functional

WIDTH, PICK_HIDDEN = 128, 64
# Numbers are cut off here, so that a giant does not drown the rest of the board.
LARGEST = 20
# Combat turns on who is larger, so a size is also given as whether it reaches each of these.
STEPS = range(2, 7)
# The measures of a side by the rules of thumb.
MEASURES = 10
# In training, so many cards are judged by their features alone, as one that it never met will be.
FORGOTTEN = 0.05

POWER, TOUGHNESS, DAMAGE, MANA_VALUE = (LAYOUT.objects.index(name) for name in ("power", "toughness", "damage", "mana_value"))
PHASE = LAYOUT.state.index("phase")


class Pool(torch.autograd.Function):
    """Adds up each table's objects. The gradient is the same sum the other way round, which is far quicker than PyTorch's own."""

    @staticmethod
    def forward(ctx: Any, vectors: Tensor, members: Bags, holders: Bags) -> Tensor:
        ctx.holders = holders
        return functional.embedding_bag(members[0], vectors.detach(), members[1], mode="sum")

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return functional.embedding_bag(ctx.holders[0], gradients[0].contiguous(), ctx.holders[1], mode="sum"), None, None


def scaled(numbers: Tensor) -> Tensor:
    """Keep 1 as it is, and let larger numbers grow a quarter as fast."""
    x = numbers.float().clamp(-LARGEST, LARGEST)
    return 0.25 * x + 0.75 * x.clamp(-1, 1)


def table(rows: int, spread: float) -> nn.Parameter:
    return nn.Parameter(spread * torch.randn(rows, WIDTH))


class Reader(nn.Module):
    """Sums a table up. An object's vectors depend on that object alone, so a search works them out once and then only adds them."""

    card_features: Tensor
    steps: Tensor

    def __init__(self, places: int) -> None:
        super().__init__()
        self.register_buffer("card_features", scaled(torch.from_numpy(LAYOUT.card_table)), persistent=False)
        self.register_buffer("steps", torch.tensor(STEPS), persistent=False)
        # A card that training never met keeps the zeros, and is judged by its features.
        self.card = table(len(LAYOUT.card_table), 0)
        self.place = table(places, 0.2)
        self.phase = table(len(LAYOUT.values["phase"]), 0.3)
        self.features = nn.Linear(len(LAYOUT.card_features), WIDTH)
        self.object = nn.Linear(len(LAYOUT.objects) - 2 + 3 * len(STEPS), WIDTH)
        self.state = nn.Linear(2 * len(LAYOUT.state), WIDTH)
        self.as_member = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(places))

    def forward(self, tables: Tables) -> tuple[Tensor, Tensor]:
        """Return a vector for each distinct object, and one for each table."""
        known = self.card * (torch.rand_like(self.card[:, :1]) >= FORGOTTEN) if self.training else self.card
        cards, o = known + self.features(self.card_features), tables.objects.long()
        sizes = torch.stack([o[:, POWER], o[:, TOUGHNESS] - o[:, DAMAGE], o[:, MANA_VALUE]], 1)
        columns = torch.cat([scaled(o[:, 2:]), (sizes[:, :, None] >= self.steps).flatten(1)], 1)
        objects = (cards.index_select(0, tables.cards) + self.place.index_select(0, o[:, 0] + ZONES * o[:, 1]) + self.object(columns)).relu_()
        members = torch.cat([layer(part) for layer, part in zip(self.as_member, objects.split(tables.per_place)) if len(part)])

        state = tables.state.float().clamp(0, 3 * LARGEST)
        return objects, (
            0.25 * Pool.apply(members, tables.members, tables.holders)  # type: ignore[no-untyped-call]
            + self.state(torch.cat([0.2 * state, 3 * state / (state + 2)], 1)) + self.phase.index_select(0, tables.state[:, PHASE].long())
        )


class Policy(nn.Module):
    """Picks from what one seat sees."""

    def __init__(self) -> None:
        super().__init__()
        self.word = table(sum(WORD_COUNTS), 0.2)
        self.reader = Reader(2 * ZONES)
        self.as_source = nn.Linear(WIDTH, WIDTH)
        self.as_target = nn.Linear(WIDTH, WIDTH)
        self.numbers = nn.Linear(len(NUMBERS), WIDTH)
        self.options = nn.Linear(WIDTH, WIDTH)
        self.trunk = nn.Linear(WIDTH, WIDTH)
        self.shift = nn.Linear(WIDTH, WIDTH)
        self.gate = nn.Linear(WIDTH, WIDTH)
        self.pick_hidden = nn.Linear(WIDTH, PICK_HIDDEN)
        self.pick = nn.Linear(PICK_HIDDEN, 1)

    def forward(self, batch: Decisions) -> Tensor:
        """Return the log-probability of each action."""
        objects, summary = self.reader(batch.tables)
        named = objects.index_select(0, batch.named)
        picks = (
            self.word[batch.phrases].sum(1).index_select(0, batch.phrase) + self.numbers(scaled(batch.numbers))
            + self.as_source(named).index_select(0, batch.sources) + self.as_target(named).index_select(0, batch.targets)
        )
        options = torch.zeros_like(summary).index_add_(0, batch.owners, picks.relu()) / batch.mask.sum(1, keepdim=True)
        summary = functional.layer_norm(summary + self.options(options), (WIDTH,)).relu()
        summary = summary + self.trunk(summary).relu_()

        picks = (picks + self.shift(summary).index_select(0, batch.owners)).relu_()
        scores = self.pick(self.pick_hidden(picks).relu_()).squeeze(1) + 0.125 * (picks * self.gate(summary).index_select(0, batch.owners)).sum(1)
        log_chances: Tensor = scores.new_full(batch.mask.shape, -1e9).masked_scatter(batch.mask, scores).log_softmax(1)
        return log_chances


class Critic(nn.Module):
    """Judges the start of a turn in a sampled world, from each seat's own objects. Both sides are read alike."""

    def __init__(self) -> None:
        super().__init__()
        self.reader = Reader(ZONES)
        self.measures = nn.Linear(MEASURES, WIDTH)
        self.hidden = nn.Linear(2 * WIDTH, 2 * WIDTH)
        self.trunk = nn.Linear(2 * WIDTH, 2 * WIDTH)
        self.value = nn.Linear(2 * WIDTH, 1)
        self.lead = nn.Linear(WIDTH, 1)

    def forward(self, sides: Tables, measures: Tensor) -> Tensor:
        """Return the log-odds that the active player wins. Each position is two tables, of which that player's is the first."""
        both = (self.reader(sides)[1] + self.measures(0.25 * measures)).view(-1, 2, WIDTH)
        hidden = self.hidden(both.relu().flatten(1)).relu_()
        odds: Tensor = self.value(hidden + self.trunk(hidden).relu_()) + self.lead(both[:, 0] - both[:, 1])
        return odds.squeeze(1)
