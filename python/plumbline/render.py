"""The frames that `render` returns: the observation grid as text, or the game's picture."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._native import GROUND_NAMES, THING_NAMES
from .episodes import EpisodeBatch
from .observation import Observer

type RenderMode = Literal["ansi", "rgb_array", "human"]
type Frame = str | NDArray[np.uint8]

STEPS_PER_SECOND = 30

# The symbol of each ground class and entity class.
_SYMBOLS = frozendict(
    {
        "empty": " ",
        "entrance": "[",
        "water": "~",
        "web": "%",
        "ladder": "H",
        "platform": "=",
        "lava": "w",
        "spikes": "^",
        "exit": "X",
        "secret_door": "Y",
        "solid": "#",
        "altar": "A",
        "ice": "I",
        "loose": "O",
        "trap": "T",
        "unseen": ".",
        "none": " ",
        "bones": ",",
        "item": "i",
        "container": "c",
        "treasure": "$",
        "gear": "g",
        "weapon": "/",
        "spring": "_",
        "damsel": "D",
        "player": "@",
        "shopkeeper": "K",
        "enemy": "e",
        "bomb": "b",
        "hazard": "!",
    }
)


def _get_symbols(names: tuple[str, ...]) -> NDArray[np.str_]:
    return np.array([_SYMBOLS[name] for name in names])


def _format_grid(grid: NDArray[np.uint8]) -> str:
    ground, entities = grid
    symbols = np.where(entities > 0, _get_symbols(THING_NAMES)[entities], _get_symbols(GROUND_NAMES)[ground])
    return "".join("".join(row) + "\n" for row in symbols)


class EpisodeRenderer:
    """Renders the current worlds of `episodes`. `metadata` gives the valid values of `mode`."""

    def __init__(self, episodes: EpisodeBatch, mode: RenderMode | None, metadata: dict[str, Any]) -> None:
        if mode is not None and mode not in metadata["render_modes"]:
            raise ValueError(f"render_mode: expected one of {metadata['render_modes']}, got {mode!r}")
        self._episodes = episodes
        self._is_text = mode == "ansi"
        self._observer: Observer | None = None
        if mode is not None:
            self._observer = (
                Observer(see_all=episodes.see_all) if self._is_text else Observer("rgb", art=episodes.art)
            )
        frame_rate = STEPS_PER_SECOND / episodes.frame_skip
        self.frame_rate = int(frame_rate) if frame_rate.is_integer() else frame_rate

    def render_frames(self) -> tuple[Frame, ...] | None:
        """Returns a frame for each episode, or `None` if the mode is `None` or no episode has started."""
        if self._observer is None or not self._episodes.has_started:
            return None
        frames = (self._episodes.observe_slot(index, self._observer) for index in range(self._episodes.size))
        return tuple(_format_grid(frame["grid"]) if self._is_text else frame for frame in frames)
