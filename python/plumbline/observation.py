"""Observation spaces, and the arrays that the native observers fill."""

import functools
import logging
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native
from .options import ObservationType, Path, resolve_game_path, validate_flag, validate_integer

# A dictionary of arrays, or one array of pixels.
type Observation = Any
type Arrays = list[NDArray[Any]]


@functools.cache
def _warn_of_hit_shapes() -> None:
    logging.getLogger(__name__).warning("the picture shows hit shapes; pass game= or art= for the game's art")


class Observer:
    """Observes worlds as an environment with the same options does. Without `art`, it draws hit shapes."""

    def __init__(
        self,
        obs_type: ObservationType = "grid",
        obs_size: tuple[int, int] | None = None,
        see_all: bool = False,
        art: Path | None = None,
    ) -> None:
        art_path = resolve_game_path("art", art)
        self._arguments = (obs_type, obs_size, see_all, art_path or None)
        self._is_picture = obs_type in ("rgb", "grayscale")
        if obs_size is not None and not self._is_picture:
            raise ValueError('obs_size: needs obs_type="rgb" or obs_type="grayscale"')
        if obs_size is not None and np.shape(obs_size) != (2,):
            raise ValueError(f"obs_size: expected (height, width), got {obs_size!r}")
        size = _native.FRAME_SIZE if obs_size is None else obs_size
        height, width = (validate_integer("obs_size", length) for length in size)
        see_all = validate_flag("see_all", see_all)
        self.config = _native.ObservationConfig(str(obs_type), see_all, height, width, art_path)
        self.native = _native.Observer(self.config)
        layouts = self.native.list_layouts()
        self._layouts = {name: (tuple(shape), np.dtype(dtype)) for name, shape, dtype in layouts}
        if self._is_picture and not art_path:
            _warn_of_hit_shapes()

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, self._arguments

    def observe(self, world: _native.World) -> Observation:
        arrays = self.allocate_arrays()
        self.native.write_observation(world, arrays)
        return self.pack_arrays(arrays)

    def allocate_arrays(self, batch_shape: tuple[int, ...] = ()) -> Arrays:
        return [np.empty(batch_shape + shape, dtype) for shape, dtype in self._layouts.values()]

    def pack_arrays(self, arrays: Arrays) -> Observation:
        return arrays[0] if self._is_picture else dict(zip(self._layouts, arrays, strict=True))

    def make_space(self) -> spaces.Space[Any]:
        if self._is_picture:
            return spaces.Box(0, 255, self._layouts["pixels"][0], np.uint8)
        return spaces.Dict({name: self._make_array_space(name) for name in self._layouts})

    def _make_array_space(self, name: str) -> spaces.Space[Any]:
        shape, dtype = self._layouts[name]
        match name:
            case "grid":
                max_indices = np.empty(shape, dtype)
                max_indices[0], max_indices[1] = len(_native.GROUND_NAMES) - 1, len(_native.THING_NAMES) - 1
                return spaces.Box(0, max_indices, dtype=np.uint8)
            case "terrain":
                return spaces.Box(0, 1, shape, np.uint8)
            case "objects":
                return spaces.MultiDiscrete(np.full(shape, len(_native.OBJECTS)), np.int16)
            case _:
                max_value = 2**31 if "grid" in self._layouts else _native.MAX_SCALED_VALUE
                return spaces.Box(-max_value, max_value, shape, np.float32)


def observe(world: _native.World, obs_type: ObservationType = "grid", **options: Any) -> Observation:
    """Returns an observation of `world`. `options` are `obs_size`, `see_all` and `art`."""
    return Observer(obs_type, **options).observe(world)
