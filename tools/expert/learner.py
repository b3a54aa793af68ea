"""A network in training."""

from __future__ import annotations

import copy
from typing import Any

import soap
import torch
from batches import DEVICE
from torch import Tensor, nn

# The average is over about so many steps.
MEMORY = 200


class Learner(nn.Module):
    """Each step leaves its noise in the weights, so it is their moving average that plays."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network.to(DEVICE)
        self.average = copy.deepcopy(self.network).eval().requires_grad_(False)
        self.steps = 0
        self.moments: list[dict[str, Any]] = [{} for _ in network.parameters()]

    def step(self, loss: Tensor, learning_rate: float) -> None:
        self.steps += 1
        self.network.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.network.parameters(), 1, foreach=True)
        for weight, mean, moments in zip(self.network.parameters(), self.average.parameters(), self.moments):
            if weight.grad is not None:
                soap.step(weight, weight.grad, moments, learning_rate * min(self.steps / 20, 1))
            mean.lerp_(weight.detach(), 1 / min(1 + self.steps / 8, MEMORY))

    def get_extra_state(self) -> tuple[int, list[dict[str, Any]]]:
        return self.steps, self.moments

    def set_extra_state(self, state: tuple[int, list[dict[str, Any]]]) -> None:
        self.steps, self.moments = state
