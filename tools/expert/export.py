"""The networks in the form that the Go package embeds, and outputs to test that package against."""

from __future__ import annotations

import json
from typing import Any

import numpy as np
import sbhost
import torch
from batches import DEVICE, decisions, tables, unpadded
from network import MEASURES
from torch import Tensor, nn


def parts(networks: list[nn.Module], cards: int) -> list[Tensor]:
    """Return the parameters in the order of the file, a row to each input."""
    named = [pair for network in networks for pair in network.named_parameters()]
    return [p[:cards] if name == "reader.card" else p.T if name.endswith(".weight") else p for name, p in named]


@torch.no_grad()
def weights(networks: list[nn.Module]) -> bytes:
    """Return the number of cards, and then each parameter."""
    cards = len(sbhost.layout().card_table)
    return np.concatenate([[cards], *(part.cpu().numpy().ravel() for part in parts(networks, cards))]).astype("<f4").tobytes()


@torch.no_grad()
def adopt(networks: list[nn.Module], file: bytes) -> None:
    """Set the parameters from what `weights` returned. Cards that are newer than that keep their zeros."""
    numbers = torch.from_numpy(np.frombuffer(file, "<f4").copy())
    targets = parts(networks, int(numbers[0]))
    for part, values in zip(targets, torch.split(numbers[1:], [part.numel() for part in targets])):
        part.copy_(values.reshape(part.shape))


@torch.no_grad()
def outputs(policy: nn.Module, critic: nn.Module, seen: sbhost.Arrays) -> str:
    """Return one decision of each kind with the policy's chances. The critic judges each against the one before it."""
    _, examples = np.unique(seen.candidates[:, 0, 0], return_index=True)
    wanted = np.isin(np.arange(len(seen.state)), [*examples, *range(4)])
    rows = unpadded(seen, wanted)
    chances = policy(decisions(rows)).exp()

    count = len(chances)
    pairs = np.flatnonzero(wanted)[(np.arange(count)[:, None] - [0, 1]).ravel()]
    own = (seen.objects[pairs, :, 0] != 0) & (seen.objects[pairs, :, 1] == 0)
    sides = tables({"state": seen.state[pairs], "rows": own.sum(1), "cards": seen.cards[pairs][own], "objects": seen.objects[pairs][own]})
    measures = np.random.default_rng(0).integers(-2, 6, (count, MEASURES))
    values = critic(sides, torch.tensor(measures[(np.arange(count)[:, None] - [0, 1]).ravel()], dtype=torch.float32, device=DEVICE)).sigmoid()

    cases = []
    for i, at in enumerate(np.flatnonzero(wanted)):
        size, actions = rows["rows"][i], rows["actions"][i]
        view = {"State": seen.state[at], "Cards": seen.cards[at, :size], "Objects": seen.objects[at, :size], "Candidates": seen.candidates[at, :actions]}
        case: dict[str, Any] = {"View": {name: array.tolist() for name, array in view.items()}, "Measures": measures[i].tolist()}
        cases.append(json.dumps(case | {"Policy": chances[i, :actions].tolist(), "Value": values[i].item()}, separators=(",", ":")))
    return "[\n" + ",\n".join(cases) + "\n]\n"
