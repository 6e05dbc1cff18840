"""The `info` dictionaries of the vector environment, which have the keys and masks of `SyncVectorEnv`'s."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.wrappers.array_conversion import array_conversion
from numpy.typing import NDArray

from .episodes import INFO_KEYS, EpisodeBatch, Results
from .observation import Arrays

type Info = dict[str, Any]
type Mask = NDArray[np.bool_]

_MASK_KEYS = tuple(f"_{key}" for key in INFO_KEYS)


class ObjectArray(np.ndarray[Any, Any]):
    """An array of objects. Unlike NumPy's own, it passes through Gymnasium's `ArrayConversion` wrappers."""


def _make_object_array(size: int, items: Iterable[tuple[Any, Any]]) -> ObjectArray:
    array = np.full(size, None, object).view(ObjectArray)
    for index, value in items:
        array[index] = value
    return array


def _convert_object_array(array: ObjectArray, xp: Any, device: Any = None) -> Any:
    if array.dtype != object:
        return array_conversion(np.asarray(array), xp, device)
    values = (value if isinstance(value, str) else array_conversion(value, xp, device) for value in array)
    return _make_object_array(len(array), enumerate(values))


array_conversion.register(ObjectArray, _convert_object_array)


def make_info(episodes: EpisodeBatch, results: Results, mask: Mask) -> Info:
    """Returns the `info` of the environments in `mask`."""
    info: Info = {key: results[key].copy() for key in INFO_KEYS}
    info.update({key: mask.copy() for key in _MASK_KEYS})
    if np.count_nonzero(is_failed := info["failed"] & mask):
        messages = (
            (index, episodes.batch.get_failure_message(int(index))) for index in is_failed.nonzero()[0]
        )
        info["failure"], info["_failure"] = _make_object_array(episodes.size, messages), is_failed
    if np.count_nonzero(was_reset := results["was_reset"].copy()):
        info["rooms"], info["_rooms"] = (
            _make_object_array(episodes.size, [(was_reset, episodes.rooms)]),
            was_reset,
        )
    return info


def make_final_info(episodes: EpisodeBatch, results: Results, arrays: Arrays) -> Info:
    """Returns the keys that `AutoresetMode.SAME_STEP` adds for the episodes that ended."""
    mask = results["terminated"] | results["truncated"]
    if not np.count_nonzero(mask):
        return {}
    observations = (
        (index, episodes.observer.pack_arrays([array[index].copy() for array in arrays]))
        for index in mask.nonzero()[0]
    )
    return {
        "final_obs": _make_object_array(episodes.size, observations),
        "_final_obs": mask.copy(),
        "final_info": make_info(episodes, results, mask),
        "_final_info": mask,
    }
