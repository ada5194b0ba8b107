"""What a checkpoint says of its own training. It names no person, host or folder."""

from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

from sysid_baselines.meta.settings import Training
from sysid_baselines.meta.stream import Stream


def provenance(
    settings: Training, stream: Stream, steps: int, seconds: float, device: str, parent: dict[str, Any] | None
) -> dict[str, Any]:
    """``parent`` is the provenance of the checkpoint that the run started from."""
    return {
        "settings": {**asdict(settings), "init_from": settings.init_from and Path(settings.init_from).name},
        "stream": {task.id: task.fingerprint for task in stream.tasks},
        "steps": steps,
        "systems": steps * stream.batch_size,
        "seconds": seconds,
        "hardware": f"{torch.get_num_threads()} CPU thread(s)"
        if device == "cpu"
        else torch.cuda.get_device_name(device),
        "versions": {name: version(name) for name in ("sysid-bench", "torch")},
        "parent": parent,
    }
