"""A model from its shape."""

from typing import TypeAlias

from sysid_baselines.meta.latent_transformer import LatentTransformer
from sysid_baselines.meta.presets import SampleShape, Shape
from sysid_baselines.meta.sample_transformer import SampleTransformer

Model: TypeAlias = SampleTransformer | LatentTransformer


def build(shape: Shape) -> Model:
    """A model with random weights."""
    return SampleTransformer(shape) if isinstance(shape, SampleShape) else LatentTransformer(shape)
