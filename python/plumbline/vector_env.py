"""The native vector environments."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _native
from ._native import Snapshot, World
from .episodes import EpisodeBatch, make_reset_request
from .observation import Observation
from .options import Options, Path, select_classic_game, validate_classic_rooms, validate_integer
from .render import STEPS_PER_SECOND, EpisodeRenderer, Frame, RenderMode
from .search import Goals, SearchOptions, plan_actions
from .vector_info import Info, Mask, make_final_info, make_info


def _is_sequence(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str) and getattr(value, "ndim", 1) > 0


def _make_generator_state(seed: int) -> tuple[int, ...]:
    """Returns the state of the `np_random` that `Env.reset(seed=seed)` creates, as four words."""
    state = np.random.PCG64(seed).state["state"]
    return (*divmod(state["state"], 2**64), *divmod(state["inc"], 2**64))


def _parse_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        values = [member.value for member in AutoresetMode]
        raise ValueError(
            f"autoreset_mode: expected an AutoresetMode or one of {values}, got {mode!r}"
        ) from None


class SpelunkyVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Steps `num_envs` worlds in one native call. `options` are the fields of `Options`."""

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": STEPS_PER_SECOND,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: RenderMode | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = validate_integer("num_envs", num_envs)
        self.autoreset_mode = _parse_autoreset_mode(autoreset_mode)
        self._episodes = EpisodeBatch(
            Options(**options),
            self.num_envs,
            None if threads is None else validate_integer("threads", threads),
            None
            if max_episode_steps in (None, -1)
            else validate_integer("max_episode_steps", max_episode_steps),
            _native.AutoresetMode[self.autoreset_mode.name],
        )
        self.single_action_space = self._episodes.action_space
        self.single_observation_space = self._episodes.observer.make_space()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.rooms = self._episodes.rooms
        self.render_mode: RenderMode | None = render_mode
        self._renderer = EpisodeRenderer(self._episodes, render_mode, self.metadata)
        self.metadata = {
            **self.metadata,
            "render_fps": self._renderer.frame_rate,
            "autoreset_mode": self.autoreset_mode,
        }
        self._full_mask = np.ones(self.num_envs, bool)
        self._is_seeded = np.zeros(self.num_envs, bool)
        self._last_np_random: np.random.Generator | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | NDArray[Any] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        options = dict(options or {})
        mask = self._parse_reset_mask(options.pop("reset_mask", self._full_mask))
        slot_options = {key: self._broadcast_value(key, value) for key, value in options.items()}
        if self.np_random is not self._last_np_random:  # The caller has assigned a generator.
            self._is_seeded[:] = False
        if seed is not None and not _is_sequence(seed):
            first_seed = validate_integer("seed", seed, 0, 2**63)
            super().reset(seed=first_seed)
            seed = range(first_seed, first_seed + self.num_envs)
        self._last_np_random = self.np_random
        seeds = self._broadcast_value("seed", seed)
        requests: list[_native.ResetRequest | None] = [None] * self.num_envs
        for index in mask.nonzero()[0].tolist():
            values = {key: slot_values[index] for key, slot_values in slot_options.items()}
            requests[index] = make_reset_request(values, self._select_generator(index, seeds[index]))
        observations, results = self._episodes.reset(requests)
        self._is_seeded |= mask
        return observations, make_info(self._episodes, results, mask)

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        observations, all_results, final_arrays = self._episodes.step(actions)
        results = all_results[: self.num_envs]
        info = make_info(self._episodes, results, self._full_mask)
        if final_arrays:
            info |= make_final_info(self._episodes, all_results[self.num_envs :], final_arrays)
        rewards, terminated, truncated = (
            results[key].copy() for key in ("reward", "terminated", "truncated")
        )
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Frame, ...] | None:
        return self._renderer.render_frames()

    def close_extras(self, **kwargs: Any) -> None:
        self._episodes.batch.stop_threads()

    def world(self, index: int) -> World:
        """Returns a copy of the current world of environment `index`."""
        return self._episodes.batch.copy_world(self._validate_index(index))

    def snapshot(self, index: int) -> Snapshot:
        """Returns a copy of episode `index` so far."""
        return self._episodes.batch.copy_episode(self._validate_index(index))

    def restore(self, index: int, world: World | Snapshot) -> tuple[Observation, Info]:
        """Restores `world` into environment `index` alone. Returns what `reset` returns."""
        mask = np.arange(self.num_envs) == self._validate_index(index)
        return self.reset(options={"world": world, "reset_mask": mask})

    def solve(self, index: int, until: Goals = "exit", **options: Any) -> NDArray[Any]:
        """Returns the actions that lead environment `index` to `until`, or raises `Unsolved`."""
        return plan_actions(self._episodes, self._validate_index(index), until, SearchOptions(**options))[0]

    def save_scenario(self, index: int, path: Path) -> None:
        """Writes episode `index` so far to `path`. An ended episode can be saved until its reset."""
        self._episodes.batch.write_scenario(self._validate_index(index), path)

    def _validate_index(self, index: int) -> int:
        return validate_integer("index", index, 0, self.num_envs - 1)

    def _broadcast_value(self, name: str, value: Any) -> list[Any]:
        """Returns a value for each environment."""
        values = list(value) if _is_sequence(value) else [value] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(
                f"{name}: expected one value for each of {self.num_envs} environments, got {len(values)}"
            )
        return values

    def _parse_reset_mask(self, value: Any) -> Mask:
        mask = np.asarray(value)
        if mask.shape != (self.num_envs,) or not np.isin(mask, (0, 1)).all():
            raise ValueError(f"reset_mask: expected {self.num_envs} booleans, got {value!r}")
        return mask.astype(bool)

    def _select_generator(self, index: int, seed: int | None) -> tuple[int, ...] | None:
        """Returns a new generator for environment `index`, or `None` if it keeps its own."""
        if seed is None:
            if self._is_seeded[index]:
                return None
            seed = int(self.np_random.integers(2**63))
        return _make_generator_state(validate_integer("seed", seed, 0, 2**64 - 1))


class SpelunkyClassicVectorEnv(SpelunkyVectorEnv):
    """Always uses the game's rooms, from `game` or else from `SPELUNKY_EXE`."""

    def __init__(self, num_envs: int = 1, **options: Any) -> None:
        super().__init__(num_envs, **select_classic_game(options))
        validate_classic_rooms(self.rooms)
