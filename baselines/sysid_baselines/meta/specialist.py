"""Our Transformer, ready to be adapted to one system.

All that the encoder does for a system is to write the decoder's memory. So adaptation starts from
that memory and trains it directly, together with the decoder's own weights.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from sysid_baselines.meta.lag_decoder import LagModel, LayerMemory, Memory, Spectra, decode


class Specialist(LagModel):
    """A decoder whose memory is a set of weights."""

    def __init__(self, basis: Tensor, memory: Memory) -> None:
        super().__init__(basis, len(memory))
        self.layers = nn.ModuleList(
            nn.ParameterList(field[0].detach().clone() for field in layer) for layer in memory
        )

    def encode(self, u: Tensor, y: Tensor, age: Tensor | None = None) -> Memory:
        return [
            LayerMemory(*(field.expand(len(u), -1, -1) for field in layer.parameters()))
            for layer in self.layers
        ]

    def forward(self, u: Tensor, y: Tensor) -> Tensor:
        """The output for all of ``u``: ``(1, batch, time)``."""
        return decode(self.encode(u, y), u, Spectra(self.basis, u.shape[1]).attend)[0][None]


def widened(basis: Tensor, memory: Memory, heads: int, features: int, seed: int) -> tuple[Tensor, Memory]:
    """The same function with room to grow: more heads and features, and a free weight for each lag.

    New heads start as random views of the input. They pass through the layers, and the last mutes them.
    """
    rng = np.random.RandomState(seed)

    def normal(*shape: int) -> Tensor:
        return torch.tensor(rng.standard_normal((1, *shape))).to(basis)

    functions, lags = basis.shape
    grown = []
    for i, layer in enumerate(memory):
        lag = normal(heads, functions) / basis.norm() if i == 0 else basis.new_zeros(1, heads, functions)
        if 0 < i < len(memory) - 1:
            lag[..., 0] = 1.0
        total = layer.up.shape[2] + heads
        grown.append(
            LayerMemory(
                lag=functional.pad(torch.cat([layer.lag, lag], dim=1), (0, lags)),
                up=torch.cat(
                    [functional.pad(layer.up, (0, heads)), normal(features, total) / total**0.5], dim=1
                ),
                up_bias=torch.cat([layer.up_bias, normal(features, 1)], dim=1),
                down=functional.pad(layer.down, (0, features, 0, heads)),
                down_bias=functional.pad(layer.down_bias, (0, 0, 0, heads)),
            )
        )
    return torch.cat([basis, 0.3 * torch.eye(lags).to(basis)]), grown
