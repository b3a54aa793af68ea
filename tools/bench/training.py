"""Step a VectorEnv at random. The arguments are the envs, the steps, a file of draws or an empty one, and how many steps to keep.

It prints the elapsed and the processor's seconds from the first reset on, the sum of the last games' numbers,
and the peak megabytes after a tenth of the steps and after all. Both processes count.
"""

import os
import re
import sys
import time
from collections import deque
from pathlib import Path

import numpy as np
import sbhost

envs, steps = int(sys.argv[1]), int(sys.argv[2])
draws = np.fromfile(sys.argv[3], "<u2").reshape(-1, envs)
kept: deque[sbhost.Step] = deque(maxlen=int(sys.argv[4]))
random = np.random.default_rng(0)

with sbhost.VectorEnv(envs, seed="bench") as env:
    processes = [Path("/proc", pid) for pid in [str(os.getpid()), *Path("/proc/thread-self/children").read_text().split()]]
    assert len(processes) == 2

    def processor_seconds() -> float:
        return sum(int(thread.read_text().split()[0]) for process in processes for thread in process.glob("task/*/schedstat")) / 1e9

    def peak_megabytes() -> float:
        return sum(int(re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())[0]) for process in processes) / 1024

    began, used = time.perf_counter(), processor_seconds()
    step = env.reset()
    for i in range(steps):
        counts = step.action_mask.sum(1)
        step = env.step(draws[i] % counts if len(draws) else random.integers(counts))
        kept.append(step)
        if i == steps // 10:
            early = peak_megabytes()
    print(time.perf_counter() - began, processor_seconds() - used, step.game.sum(), early, peak_megabytes())
