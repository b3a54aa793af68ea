"""The arrays as the networks read them: without padding, and with each distinct object once."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import sbhost
import torch
from numpy.typing import NDArray
from torch import Tensor

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
LAYOUT = sbhost.layout()
ZONES = len(LAYOUT.values["zone"])
# An index has its own vector up to this value, and a name one of so many.
INDEXES, NAMES = 8, 61

PICK = {name: i for i, name in enumerate(LAYOUT.candidates)}
NUMBERS = [PICK[name] for name in ("yes", "count", "number", "selected", "minimum", "maximum")]
# A candidate's words share one table, each column with a range of its own.
WORD_COUNTS = [*(len(LAYOUT.values[name]) for name in ("kind", "purpose", "word")), INDEXES, NAMES]
WORD_STARTS = np.cumsum([0, *WORD_COUNTS[:-1]])
MIXERS = np.random.default_rng(0).integers(1, 2**63, 16, np.uint64) | np.uint64(1)

Bags = tuple[Tensor, Tensor]
"""Lists of indexes, one after the other, and where each starts."""
Rows = dict[str, NDArray[Any]]
"""`state`, `cards`, `objects` and `candidates` of some decisions, one after the other. `rows` and `actions` say how many each has."""


def tensor(array: NDArray[Any]) -> Tensor:
    return torch.from_numpy(array).to(DEVICE)


def unpadded(arrays: sbhost.Arrays, wanted: NDArray[np.bool_]) -> Rows:
    present = arrays.objects[:, :, 0] != 0
    present[:, 0] = True
    present &= wanted[:, None]
    rows, offered = np.flatnonzero(present), arrays.action_mask & wanted[:, None]
    return {
        "state": arrays.state[wanted], "rows": present.sum(1)[wanted], "actions": offered.sum(1)[wanted], "cards": arrays.cards.take(rows),
        "objects": arrays.objects.reshape(-1, len(LAYOUT.objects)).take(rows, 0), "candidates": arrays.candidates[offered],
    }


def distinct(keys: NDArray[Any]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return where each distinct key first occurs, and which of them each key is."""
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    return first, which


def mixed(columns: NDArray[Any]) -> NDArray[np.uint64]:
    """Return a hash of each row."""
    parts = columns.astype(np.uint64, copy=False)
    keys: NDArray[np.uint64] = (parts ^ parts >> np.uint64(29)) @ MIXERS[: parts.shape[1]]
    return keys


@dataclass
class Tables:
    """What some seats see. Most of their objects are alike, so each distinct one is listed, and worked out, once."""

    state: Tensor
    cards: Tensor
    objects: Tensor
    per_place: list[int]
    """The objects are in the order of their places: the seat's zones, and then the opponent's."""
    members: Bags
    """Each table's distinct objects."""
    holders: Bags
    """Each distinct object's tables."""


def tables(rows: Rows) -> Tables:
    cards, objects, sizes = rows["cards"], rows["objects"], rows["rows"].astype(np.int64)
    places = objects[:, 0] + ZONES * objects[:, 1]
    hashes = mixed(objects.view(np.uint64)) + cards.astype(np.uint64) * MIXERS[-1]
    keys = hashes >> np.uint64(8) | places.astype(np.uint64) << np.uint64(56)
    order = keys.argsort()
    new = np.diff(keys[order], prepend=~keys[order[:1]]) != 0
    members = np.empty_like(order)
    members[order] = new.cumsum() - 1
    examples = order[new]
    return Tables(
        state=tensor(rows["state"].copy()), cards=tensor(cards[examples].astype(np.int64)), objects=tensor(objects[examples]),
        per_place=np.bincount(places[examples]).tolist(), members=(tensor(members), tensor(sizes.cumsum() - sizes)),
        holders=(tensor(np.arange(len(sizes)).repeat(sizes)[order]), tensor(np.flatnonzero(new))),
    )


@dataclass
class Decisions:
    """Candidates that the policy cannot tell apart are one pick, so that copies of a card do not split its chance."""

    tables: Tables
    mask: Tensor
    """[decision, action]: the first candidate of each pick."""
    firsts: NDArray[np.int64]
    """[decision, action]: the first candidate like this one."""
    owners: Tensor
    """The decision of each pick."""
    phrases: Tensor
    """The distinct lists of words."""
    phrase: Tensor
    numbers: Tensor
    named: Tensor
    """The distinct objects that the picks point at."""
    sources: Tensor
    targets: Tensor


def decisions(rows: Rows) -> Decisions:
    seen, picks, counts = tables(rows), rows["candidates"].astype(np.int64), rows["actions"].astype(np.int64)
    members, starts = (part.cpu().numpy() for part in seen.members)
    owners, actions = np.nonzero(np.arange(counts.max()) < counts[:, None])
    words = np.column_stack([picks[:, :3], picks[:, PICK["index"]].clip(0, INDEXES - 1), picks[:, PICK["name_hash"]] % NAMES]) + WORD_STARTS
    pointers, numbers = members[starts[owners, None] + picks[:, [PICK["source"], PICK["target"]]]], picks[:, NUMBERS]
    first, which = distinct(mixed(np.column_stack([owners, words, pointers, numbers])))
    firsts = np.zeros((len(counts), counts.max()), np.int64)
    firsts[owners, actions] = actions[first[which]]
    first.sort()
    mask = np.zeros(firsts.shape, np.bool_)
    mask[owners[first], actions[first]] = True
    phrases, phrase = distinct(mixed(words[first]))
    named, pointers = np.unique(pointers[first].ravel(), return_inverse=True)
    return Decisions(
        tables=seen, mask=tensor(mask), firsts=firsts, owners=tensor(owners[first]), phrases=tensor(words[first[phrases]]), phrase=tensor(phrase),
        numbers=tensor(numbers[first]), named=tensor(named), sources=tensor(pointers[::2]), targets=tensor(pointers[1::2]),
    )
