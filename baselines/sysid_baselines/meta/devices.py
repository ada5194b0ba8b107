"""Where a model trains, and what makes it fast there."""

from collections.abc import Callable

import torch
from torch import Tensor

from sysid_baselines.meta.layers import Layer
from sysid_baselines.meta.models import Model
from sysid_envs.errors import UsageError, unknown

DEVICES = ("auto", "cpu", "cuda")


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

    def fast(plain: Callable[..., Tensor]) -> Callable[..., Tensor]:
        compiled = torch.compile(torch.autocast(device, torch.bfloat16)(plain), backend=backend)
        return lambda *tokens: (compiled if torch.is_grad_enabled() else plain)(*tokens)

    for layer in model.modules():
        if isinstance(layer, Layer):
            layer.forward = fast(layer.forward)  # type: ignore[method-assign]
