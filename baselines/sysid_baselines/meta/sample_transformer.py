"""The papers' encoder-decoder Transformer. Signals are ``(batch, time)``."""

import math

import torch
from torch import Tensor, nn

from sysid_baselines.meta.layers import Layer
from sysid_baselines.meta.presets import SampleShape


def sinusoids(length: int, width: int) -> Tensor:
    """Fixed positions, with sine and cosine interleaved."""
    angle = torch.arange(length)[:, None] * torch.exp(torch.arange(0, width, 2) * (-math.log(10_000) / width))
    return torch.stack([angle.sin(), angle.cos()], dim=2).flatten(1)


class Stack(nn.Module):
    """An embedding of each sample, its position counted from 0, the layers, and a final norm."""

    def __init__(self, shape: SampleShape, channels: int, length: int, decoder: bool) -> None:
        super().__init__()
        self.embed = nn.Linear(channels, shape.width)
        self.positions = nn.Parameter(torch.randn(length, shape.width)) if shape.learned_positions else None
        self.layers = nn.ModuleList(
            Layer(shape.width, shape.heads, shape.bias, decoder=decoder) for _ in range(shape.layers)
        )
        self.norm = nn.LayerNorm(shape.width, bias=shape.bias)

    def forward(self, samples: Tensor, memory: Tensor | None = None) -> Tensor:
        x = self.embed(samples)
        _, length, width = x.shape
        x = x + (sinusoids(length, width).to(x.device) if self.positions is None else self.positions[:length])
        for layer in self.layers:
            x = layer(x, memory)
        return self.norm(x)


class SampleTransformer(nn.Module):
    """Simulates the inputs that directly follow a context."""

    def __init__(self, shape: SampleShape) -> None:
        super().__init__()
        self.shape = shape
        self.encoder = Stack(shape, 2, shape.context, decoder=False)
        self.decoder = Stack(shape, 1, shape.horizon, decoder=True)
        self.head = nn.Linear(shape.width, 1)

    def forward(self, u: Tensor, y: Tensor) -> Tensor:
        """The outputs after the context ``y``, given all inputs ``u``: ``(1, batch, horizon)``."""
        cut = y.shape[1]
        memory = self.encoder(torch.stack([y, u[:, :cut]], dim=2)[:, -self.shape.context :])
        return self.head(self.decoder(u[:, cut:, None], memory))[None, :, :, 0].float()
