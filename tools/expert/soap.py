"""An optimizer: Adam in the eigenbases of each matrix's gradients (SOAP; Vyas and others, 2024).

The inputs of a layer are much alike, so Adam alone spends its steps on what they have in common.
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

# How much of the mean gradient, and of the mean squares, each step replaces.
MOMENTUM, SPREAD = 0.1, 0.01
DECAY = 0.03
# The steps between two eigenbases, and the longest axis that gets one.
REFRESH, LONGEST = 40, 256

Bases = list[Tensor | None]


def turned(matrix: Tensor, bases: Bases, back: bool = False) -> Tensor:
    rows, columns = bases
    if rows is not None:
        matrix = (rows if back else rows.T) @ matrix
    return matrix if columns is None else matrix @ (columns.T if back else columns)


def new_state(gradient: Tensor) -> dict[str, Any]:
    bases = [torch.eye(size, device=gradient.device) if 1 < size <= LONGEST and len(gradient) > 1 else None for size in gradient.shape]
    covariances = [None if basis is None else torch.zeros_like(basis) for basis in bases]
    return {"steps": 0, "mean": torch.zeros_like(gradient), "square": torch.zeros_like(gradient), "bases": bases, "covariances": covariances}


def refresh(state: dict[str, Any]) -> None:
    """Move to the present eigenbases, and take the moments along."""
    bases = [None if c is None else torch.linalg.eigh(c.double()).eigenvectors.float() for c in state["covariances"]]
    changes: Bases = [None if new is None else old.T @ new for old, new in zip(state["bases"], bases)]
    squares: Bases = [None if change is None else change**2 for change in changes]
    state.update(bases=bases, mean=turned(state["mean"], changes), square=turned(state["square"], squares))


@torch.no_grad()
def step(weight: Tensor, gradient: Tensor, state: dict[str, Any], rate: float) -> None:
    """Change a weight. The state is empty at first."""
    gradient = gradient.reshape(-1, gradient.shape[-1])
    state.update(state or new_state(gradient))
    state["steps"] += 1
    if state["steps"] % 2:
        for covariance, part in zip(state["covariances"], (gradient, gradient.T)):
            if covariance is not None:
                covariance.addmm_(part, part.T, beta=1 - SPREAD)
    if state["steps"] % REFRESH == 9:
        refresh(state)
    gradient = turned(gradient, state["bases"])
    state["mean"].lerp_(gradient, MOMENTUM)
    size = state["square"].lerp_(gradient.square(), max(SPREAD, 1 / state["steps"])).sqrt()
    # A direction that has next to no gradient must not get a whole step from its rounding errors.
    change = turned(state["mean"] / size.add_(0.01 * size.mean() + 1e-12), state["bases"], back=True)
    weight.mul_(1 - rate * DECAY).sub_(change.view_as(weight), alpha=rate)
