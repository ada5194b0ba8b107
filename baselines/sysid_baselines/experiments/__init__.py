"""The experiments of the two papers. ``reproduce`` runs one."""

from sysid_baselines.experiments.catalogue import reproduce

__all__ = ["reproduce"]
