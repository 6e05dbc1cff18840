"""The native episode batch that the single and the vector environment share."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from .actions import convert_actions, make_action_space
from .observation import Arrays, Observation, Observer
from .options import Options, make_start_arguments, resolve_game_path, validate_flag, validate_integer

type Results = NDArray[np.void]

# The fields of `STEP_RESULT` after reward, terminated, truncated and was_reset.
INFO_KEYS = (_native.STEP_RESULT.names or ())[4:]


def make_reset_request(
    options: Mapping[str, Any], generator: Sequence[int] | None = None, random_word: int | None = None
) -> _native.ResetRequest:
    """`options` are those of one environment's `reset`. A value of `None` is the same as an absent key."""
    if unknown_keys := options.keys() - {"level", "seed", "world"}:
        raise ValueError(f"options: expected level, seed or world, got {', '.join(map(repr, unknown_keys))}")
    level, seed, snapshot = options.get("level"), options.get("seed"), options.get("world")
    if isinstance(snapshot, _native.World):
        snapshot = _native.Snapshot(snapshot)
    elif not isinstance(snapshot, _native.Snapshot | None):
        raise TypeError(f"world: expected a World or a Snapshot, got {snapshot!r}")
    return _native.ResetRequest(
        generator,
        random_word,
        None if level is None else validate_integer("level", level, 1, 16),
        None if seed is None else validate_integer("seed", seed),
        snapshot,
    )


class EpisodeBatch:
    """Wraps `_native.Batch`. If `size` is `None`, it has one episode and its arrays have no batch axis."""

    def __init__(
        self,
        options: Options,
        size: int | None = None,
        thread_count: int | None = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: _native.AutoresetMode = _native.AutoresetMode.DISABLED,
    ) -> None:
        game = resolve_game_path("game", options.game)
        self.art = resolve_game_path("art", options.art) or game or None
        self.see_all = options.see_all
        self.observer = Observer(options.obs_type, options.obs_size, options.see_all, self.art)
        self.action_type = options.actions
        self.action_space = make_action_space(options.actions)
        self.frame_skip = validate_integer("frame_skip", options.frame_skip)
        self.size = 1 if size is None else size
        self.has_started = False
        self._batch_shape = () if size is None else (size,)
        self._action_shape = (*self._batch_shape, *(self.action_space.shape or ()))
        self._has_final_arrays = autoreset_mode == _native.AutoresetMode.SAME_STEP
        self._arguments: dict[str, Any] = {
            **make_start_arguments(options),
            "game": game or False,
            "whole_run": validate_flag("whole_run", options.whole_run),
            "frame_skip": self.frame_skip,
            "max_episode_steps": max_episode_steps,
            "episode_count": self.size,
            "thread_count": thread_count,
            "autoreset_mode": autoreset_mode,
        }
        self.batch = _native.Batch(**self._arguments, observation=self.observer.config)
        self.rooms = self.batch.copy_world(0).rooms

    def __getstate__(self) -> dict[str, Any]:
        slots = [
            (self.batch.copy_episode(index), self.batch.get_generator(index)) for index in range(self.size)
        ]
        return {**self.__dict__, "batch": slots}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.batch = _native.Batch(**self._arguments, observation=self.observer.config)
        for index, slot in enumerate(state["batch"]):
            self.batch.set_slot(index, *slot)

    def reset(self, requests: Sequence[_native.ResetRequest | None]) -> tuple[Observation, Results]:
        arrays = self.observer.allocate_arrays(self._batch_shape)
        results = self.batch.reset(requests, arrays)
        self.has_started = True
        return self.observer.pack_arrays(arrays), np.frombuffer(results, _native.STEP_RESULT)

    def step(self, actions: Any) -> tuple[Observation, Results, Arrays]:
        """Returns the observations, the results and the final arrays, as `Batch::step` defines them."""
        values = convert_actions(actions, self.action_type, self._action_shape)
        arrays = self.observer.allocate_arrays(self._batch_shape)
        final_arrays = self.observer.allocate_arrays(self._batch_shape) if self._has_final_arrays else []
        results = self.batch.step(values, arrays, final_arrays)
        return self.observer.pack_arrays(arrays), np.frombuffer(results, _native.STEP_RESULT), final_arrays

    def observe_slot(self, index: int, observer: Observer) -> Observation:
        arrays = observer.allocate_arrays()
        self.batch.write_observation(index, observer.native, arrays)
        return observer.pack_arrays(arrays)
