"""Training batches. Each depends on the seed and the step alone, so a resumed run sees the same ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from sysid_envs import Task
from sysid_envs.seeding import random_stream

SHORTEST = 50


class Examples(NamedTuple):
    """Signals ``(batch, time)`` in the standard units of their context."""

    u: Tensor  # context, then horizon
    y: Tensor  # measured, context only
    target: Tensor  # noise-free, context and horizon
    scale: Tensor  # (batch,): the standard unit of the output


@dataclass(frozen=True)
class Stream(torch.utils.data.Dataset[Examples]):
    """``stream[step]`` mixes the tasks. Its lengths are those of one of them, in turn."""

    tasks: Sequence[Task]
    batch_size: int
    varied: bool
    seed: int

    def __getitem__(self, step: int) -> Examples:
        rng = random_stream("examples", self.seed, step)
        leader = self.tasks[step % len(self.tasks)]
        context = leader.context
        if self.varied and rng.random_sample() < 0.5:
            context = round(np.exp(rng.uniform(np.log(SHORTEST), np.log(2 * context))))
        shares = np.bincount((step + np.arange(self.batch_size)) % len(self.tasks))
        parts = [
            self._records(task, int(share), context, leader.horizon, rng)
            for task, share in zip(self.tasks, shares, strict=False)
            if share
        ]
        u, y, target = (torch.cat(signals) for signals in zip(*parts, strict=True))
        u_scale, u_mean = torch.std_mean(u[:, :context], dim=1, keepdim=True, correction=0)
        scale, mean = torch.std_mean(y, dim=1, keepdim=True, correction=0)
        u_scale, scale = u_scale.clamp(min=1e-3), scale.clamp(min=1e-3)
        return Examples((u - u_mean) / u_scale, (y - mean) / scale, (target - mean) / scale, scale[:, 0])

    def _records(
        self, task: Task, count: int, context: int, horizon: int, rng: np.random.RandomState
    ) -> tuple[Tensor, Tensor, Tensor]:
        batch = task.sample(count, int(rng.randint(2**62, dtype=np.int64)), length=context + horizon)
        u, y, clean = batch.u[..., 0], batch.y[:, :context, 0], batch.y_clean[..., 0]
        if self.varied:  # a third of the records have no noise at all
            share = torch.tensor(rng.uniform(-0.5, 1, (count, 1)).clip(0), dtype=torch.float32)
            y = clean[:, :context].lerp(y, share)
        return u, y, clean
