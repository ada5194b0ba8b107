"""The Gymnasium environment of a task: one step, whose action is the prediction."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sysid_envs.data import Array, Context, Episode, Query, Record, Segment
from sysid_envs.errors import UsageError, unknown
from sysid_envs.metrics import failure_score, score
from sysid_envs.registry import get_task
from sysid_envs.task import Task

Observation: TypeAlias = dict[str, Any]

ACTION_BOUND = 100.0
"""The action space's bound, in nominal standard deviations of the output."""


class IdentificationEnv(gymnasium.Env[Observation, Array]):
    """The observation is an episode's context and query, and the reward is minus the score.

    Observation: float64 arrays ``(records, time, channels)`` under ``train_u``, ``train_y``,
    ``past_u``, ``past_y``, ``query_u`` and, where the task has them, ``validation_u`` and
    ``validation_y``; and the solver's ``seed``. ``unpack`` turns it into a solver's arguments.

    Action: the predicted outputs, ``(segments, time, channels)``, or a solver's answer as it is.
    An invalid action gets the worst score, as in the runner, and ``info["error"]`` says why.

    ``reset()`` draws a training system; ``reset(options={"split": "test", "index": 3})`` gives that
    episode of the benchmark.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(self, task: Task | str, render_mode: str | None = None) -> None:
        if render_mode not in (None, "rgb_array"):
            raise unknown("render mode", render_mode, ["rgb_array"])
        self.task = get_task(task) if isinstance(task, str) else task
        self.render_mode = render_mode
        self._episode: Episode | None = None
        self._prediction: Sequence[Array] | None = None
        self._answered = False
        example = self.task.training_episode(0)
        largest = float(np.finfo(np.float32).max)
        boxes: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(-largest, largest, array.shape, np.float64)
            for name, array in _signals(example).items()
        }
        self.observation_space = spaces.Dict({**boxes, "seed": spaces.Box(0, 2**31, (1,), np.int64)})
        bound = ACTION_BOUND * self.task.output_scale
        self.action_space = spaces.Box(-bound, bound, np.shape(example.target), np.float64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if not options:
            self._episode = self.task.training_episode(int(self.np_random.integers(2**63)))
        elif set(options) == {"split", "index"}:
            self._episode = self.task.episode(options["index"], options["split"])
        else:
            raise UsageError(f"options must name a 'split' and an 'index', not {list(options)}")
        self._prediction, self._answered = None, False
        return _observe(self._episode), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._episode is None or self._answered:
            raise gymnasium.error.ResetNeeded("an episode takes one answer: call reset() first")
        self._answered = True
        info: dict[str, Any] = {}
        try:
            result = score(action, self._episode.target, self.task.output_scale)
            self._prediction = [np.array(values) for values in action]
        except (TypeError, ValueError) as error:
            result, info["error"] = failure_score(self.task.output_scale), str(error)
        return (
            _observe(self._episode),
            -result.rmse,
            True,
            False,
            {"rmse": result.rmse, "r2": result.r2, **info},
        )

    def render(self) -> Any:
        """A plot of the first segment. The true output appears once the episode is answered."""
        if self.render_mode is None:
            return None
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("call reset() before render()")
        from sysid_envs.plot import episode_figure, pixels

        predictions = {} if self._prediction is None else {"prediction": self._prediction}
        return pixels(episode_figure(self._episode, predictions, self.task.id, show_target=self._answered))


def unpack(observation: Observation) -> tuple[Context, Query]:
    """The arguments of ``solve`` that an observation holds."""

    def records(name: str) -> tuple[Record, ...]:
        return tuple(map(Record, observation.get(f"{name}_u", ()), observation.get(f"{name}_y", ())))

    context = Context(records("train"), records("validation"), seed=int(observation["seed"][0]))
    return context, tuple(map(Segment, records("past"), observation["query_u"]))


def _signals(episode: Episode) -> dict[str, NDArray[Any]]:
    past = tuple(segment.past for segment in episode.query)
    groups = {"train": episode.context.train, "validation": episode.context.validation, "past": past}
    signals = {"query_u": np.array([segment.u for segment in episode.query])}
    for name, records in groups.items():
        if records:
            signals[f"{name}_u"] = np.array([record.u for record in records])
            signals[f"{name}_y"] = np.array([record.y for record in records])
    return signals


def _observe(episode: Episode) -> Observation:
    return {**_signals(episode), "seed": np.array([episode.context.seed], np.int64)}
