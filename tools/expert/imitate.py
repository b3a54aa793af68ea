"""The first stage: the policy learns to pick as bot's rules of thumb do."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import sbhost
import torch
from batches import decisions, tensor, unpadded
from learner import Learner

# The steps of all envs whose decisions are learned in a random order.
STEPS = 64
# Most decisions are obvious, and teach little. One in so many of those above SURE is kept, and counts for the others.
SURE, ONE_IN = 0.95, 5
# Picks of its own lead the policy to positions from which it must learn to recover.
OWN_PICKS = 0.2


def imitate(policy: Learner, env: sbhost.VectorEnv, rates: list[float], random: np.random.Generator) -> Iterator[dict[str, float]]:
    """Play and learn one round at each learning rate, and yield how often the policy agreed with the teacher in it."""
    seen, each = env.reset(), np.arange(env.num_envs)
    for rate in rates:
        lessons, agreed = [], 0.0
        for _ in range(STEPS):
            assert seen.advice is not None
            batch = decisions(unpadded(seen, each >= 0))
            with torch.no_grad():
                chances = policy.average(batch).exp().cpu().numpy()
            advised, sums = batch.firsts[each, seen.advice], chances.cumsum(1)
            agreed += (chances.argmax(1) == advised).mean() / STEPS

            sure = chances[each, advised] > SURE
            kept = ~sure | (random.permutation(each) % ONE_IN == 0)
            lessons.append((decisions(unpadded(seen, kept)), advised[kept], np.where(sure, ONE_IN, 1)[kept].astype(np.float32)))
            drawn = (sums <= random.random((len(each), 1)) * sums[:, -1:]).sum(1)
            seen = env.step(np.where((drawn != advised) & (random.random(len(each)) < OWN_PICKS), drawn, seen.advice))
        for i in random.permutation(STEPS):
            batch, advised, weights = lessons[i]
            policy.step(-(tensor(weights) * policy.network(batch)[np.arange(len(advised)), advised]).sum() / len(each), rate)
        yield {"agreed": agreed}
