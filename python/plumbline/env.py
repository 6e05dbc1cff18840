"""The Gymnasium environments."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._native import Outcome, Snapshot, World
from .episodes import INFO_KEYS, EpisodeBatch, Results, make_reset_request
from .observation import Observation
from .options import Options, Path, select_classic_game, validate_classic_rooms
from .render import STEPS_PER_SECOND, EpisodeRenderer, Frame, RenderMode
from .search import Goals, SearchOptions, plan_actions

_OUTCOMES = tuple(Outcome)


class SpelunkyEnv(gymnasium.Env[Observation, Any]):
    """An episode ends on a death, an exit or a win. `options` are the fields of `Options`."""

    metadata = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": STEPS_PER_SECOND}  # noqa: RUF012

    def __init__(self, *, render_mode: RenderMode | None = None, **options: Any) -> None:
        self.episodes = EpisodeBatch(Options(**options))
        self.action_space = self.episodes.action_space
        self.observation_space = self.episodes.observer.make_space()
        self.rooms = self.episodes.rooms
        self.render_mode: RenderMode | None = render_mode
        self._renderer = EpisodeRenderer(self.episodes, render_mode, self.metadata)
        self.metadata = {**self.metadata, "render_fps": self._renderer.frame_rate}
        self._window = None
        if render_mode == "human":
            from .window import Window

            self._window = Window(self._renderer.frame_rate)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        random_word = int(self.np_random.integers(2**64, dtype=np.uint64))
        observation, results = self.episodes.reset([make_reset_request(options or {}, None, random_word)])
        return observation, {**self._finish_step(results)[3], "rooms": self.rooms}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation, results, _ = self.episodes.step(action)
        return observation, *self._finish_step(results)

    def render(self) -> Frame | None:
        frames: Any = self._renderer.render_frames()
        if frames is None:
            return None
        if self._window is not None:
            self._window.show_frame(frames[0])
            return None
        frame: Frame = frames[0]
        return frame

    def close(self) -> None:
        if self._window is not None:
            self._window.close()

    def world(self) -> World:
        """Returns a copy of the current world."""
        return self.episodes.batch.copy_world(0)

    def snapshot(self) -> Snapshot:
        """Returns a copy of the episode so far."""
        return self.episodes.batch.copy_episode(0)

    def restore(self, world: World | Snapshot) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode in a world, or continues a snapshot. Returns what `reset` returns."""
        return self.reset(options={"world": world})

    def observe(self, world: World) -> Observation:
        """Returns this environment's observation of any world."""
        return self.episodes.observer.observe(world)

    def solve(self, until: Goals = "exit", **options: Any) -> NDArray[Any]:
        """Returns the actions that lead from the current state to `until`, or raises `Unsolved`."""
        return plan_actions(self.episodes, 0, until, SearchOptions(**options))[0]

    def save_scenario(self, path: Path) -> None:
        """Writes the episode so far to `path`. Only an unmodified earlier episode is overwritten."""
        self.episodes.batch.write_scenario(0, path)

    def _finish_step(self, results: Results) -> tuple[float, bool, bool, dict[str, Any]]:
        result: Any = results.item(0)
        reward, terminated, truncated, _, *info_values = result
        info = dict(zip(INFO_KEYS, info_values, strict=True))
        info["outcome"] = _OUTCOMES[info["outcome"]]
        if info["failed"]:
            info["failure"] = self.episodes.batch.get_failure_message(0)
        if self._window is not None:
            self.render()
        return reward, terminated, truncated, info


class SpelunkyClassicEnv(SpelunkyEnv):
    """Always uses the game's rooms, from `game` or else from `SPELUNKY_EXE`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**select_classic_game(options))
        validate_classic_rooms(self.rooms)
