"""Where a model trains, and what makes it fast there."""

from functools import partial

import torch
from torch import Tensor

from sysid_baselines.meta.layers import Layer
from sysid_baselines.meta.models import Model
from sysid_bench.runner.settings import DEVICES
from sysid_envs.errors import UsageError, unknown


def resolve_device(device: str) -> str:
    """``"cpu"`` or ``"cuda"``."""
    if device not in DEVICES:
        raise unknown("device", device, DEVICES)
    if device == "cuda" and not torch.cuda.is_available():
        raise UsageError("device 'cuda' was asked for, but torch sees no GPU; did you mean 'cpu'?")
    return "cuda" if device != "cpu" and torch.cuda.is_available() else "cpu"


def accelerate(model: Model, device: str, backend: str = "inductor") -> None:
    """Compile the Transformer layers and train them in bfloat16.

    The rest stays in float32: it works on spectra, which neither the compiler nor bfloat16 handles.
    Without gradients the layers run as they were, so validation scores what the solver will compute.
    """

    @torch.compile(backend=backend)
    def compiled(layer: Layer, *tokens: Tensor) -> Tensor:
        with torch.autocast(device, torch.bfloat16):
            return Layer.forward(layer, *tokens)

    def forward(layer: Layer, *tokens: Tensor) -> Tensor:
        return compiled(layer, *tokens) if torch.is_grad_enabled() else Layer.forward(layer, *tokens)

    for layer in model.modules():
        if isinstance(layer, Layer):
            layer.forward = partial(forward, layer)  # type: ignore[method-assign]
