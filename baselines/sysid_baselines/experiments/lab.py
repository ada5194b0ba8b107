"""Where an experiment does its work, and keeps each finished piece for a restart."""

import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import threadpoolctl
import torch
from rich.console import Console
from rich.progress import track

import sysid_bench as sb
from sysid_baselines.experiments.scales import Scale
from sysid_baselines.meta.settings import Training
from sysid_baselines.meta.training import train
from sysid_bench.solvers.identity import identify
from sysid_envs.data import Array
from sysid_envs.seeding import digest
from sysid_leaderboard.files import write_atomically

Result = TypeVar("Result")
Measure = Callable[[Any, sb.Episode], dict[str, Any]]
Curves = dict[str, Array]


@dataclass(frozen=True)
class Lab:
    """``checkpoint`` replaces the pre-trained model in the experiments that start from one."""

    folder: Path
    scale: Scale
    device: str
    jobs: int
    checkpoint: str | None

    def training(self, steps: int, **settings: Any) -> Training:
        every, episodes = (
            max(1, steps // self.scale.checkups),
            self.scale.episodes or Training.validation_episodes,
        )
        return Training(
            preset=self.scale.preset,
            steps=steps,
            validate_every=every,
            validation_episodes=episodes,
            **settings,
        )

    def train(self, runs: Mapping[str, Training]) -> dict[str, Curves]:
        """Finish these runs, side by side on a CPU. Returns the columns of each one's log."""
        calls = [
            partial(_train, settings, self.folder / name, self.device) for name, settings in runs.items()
        ]
        return {name: _columns(log) for name, log in zip(runs, self._map(calls, self.device), strict=True)}

    def weights(self, run: str) -> str:
        return str(self.folder / run / "model.safetensors")

    def pretrained(self, **settings: Any) -> str | None:
        """The checkpoint to start from: the given one, the shipped one, or one trained now."""
        if self.checkpoint or self.scale.pretraining_steps is None:
            return self.checkpoint
        self.train({"pretraining": self.training(self.scale.pretraining_steps, **settings)})
        return self.weights("pretraining")

    def rmse(self, run: str, task: str) -> Array:
        """The score of a run's model on each test episode."""
        solver = sb.get_solver("meta-transformer", checkpoint=self.weights(run))
        results = sb.run(
            task,
            solver,
            episodes=self.scale.episodes,
            device=self.device,
            jobs=self.jobs,
            out=self.folder / "scores",
            progress=False,
        )
        if results.failed:
            raise RuntimeError(f"{results.failed} episodes of {task} failed; run again to retry them")
        return results[0].rmse

    def each_episode(self, measure: Measure, solver: Any, task: sb.Task) -> Curves:
        """``measure(solver, episode)`` on each test episode, as arrays whose first axis is the episode.

        A stored measurement is reused while the solver's source, parameters and weights stay the same.
        """
        source = Path(measure.__code__.co_filename).read_text("utf-8")
        folder = self.folder / f"{task.id}-{digest(identify(solver).hash, task.fingerprint, source)[:8]}"
        folder.mkdir(exist_ok=True)
        paths = [folder / f"{index}.json" for index in range(self.scale.episodes or task.episodes)]
        device = self.device if self.device in getattr(solver, "devices", ()) else "cpu"
        calls = [
            partial(_measure, measure, solver, task, index, device, path)
            for index, path in enumerate(paths)
            if not path.exists()
        ]
        for _ in track(
            self._map(calls, device), task.id, len(calls), console=Console(stderr=True), transient=True
        ):
            pass
        return _columns([json.loads(path.read_text()) for path in paths])

    def _map(self, calls: Sequence[Callable[[], Result]], device: str) -> Iterator[Result]:
        """Each call has one thread, so that its result does not depend on ``jobs``."""
        if device != "cpu" or min(self.jobs, len(calls)) <= 1:
            yield from map(_on_one_thread, calls)
            return
        pool = ProcessPoolExecutor(
            min(self.jobs, len(calls)), multiprocessing.get_context("spawn"), _end_with_parent
        )
        try:
            yield from pool.map(_on_one_thread, calls)
        finally:
            pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """A worker ends at once on Ctrl-C, and when the command that started it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


def _on_one_thread(call: Callable[[], Result]) -> Result:
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with threadpoolctl.threadpool_limits(1, "blas"):
            return call()
    finally:
        torch.set_num_threads(threads)


def _train(settings: Training, folder: Path, device: str) -> list[dict[str, float]]:
    return train(settings, folder, device, bar=False).log


def _measure(measure: Measure, solver: Any, task: sb.Task, index: int, device: str, path: Path) -> None:
    episode = task.episode(index, "test")
    solver.prepare(device)
    values = measure(solver, replace(episode, context=replace(episode.context, device=device)))
    write_atomically(path, json.dumps({name: np.asarray(value).tolist() for name, value in values.items()}))


def weight_hashes(solver: Any) -> list[str]:
    """The SHA-256 of the weights behind a solver."""
    return list(identify(solver).weights.values())


def _columns(rows: Sequence[Mapping[str, Any]]) -> Curves:
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}
