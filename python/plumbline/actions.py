"""The action spaces, and the validation of actions."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import ACTIONS, Button
from .options import ActionType

_ARRAYS_BY_INDEX = frozendict({index: np.array(index, np.int64) for index in range(len(ACTIONS))})


def make_action_space(action_type: ActionType) -> spaces.Space[Any]:
    if action_type == "discrete":
        return spaces.Discrete(len(ACTIONS))
    if action_type == "buttons":
        return spaces.MultiBinary(len(Button))
    raise ValueError(f'actions: expected "discrete" or "buttons", got {action_type!r}')


def _contains_button(actions: Any) -> bool:
    if isinstance(actions, (list, tuple)):
        return any(map(_contains_button, actions))
    return type(actions) is Button


def convert_actions(actions: Any, action_type: ActionType, shape: tuple[int, ...]) -> NDArray[np.int64]:
    """Returns `actions` as integers. The native step validates their range."""
    if not shape and type(actions) in (int, np.int64) and actions in _ARRAYS_BY_INDEX:  # The common case.
        return _ARRAYS_BY_INDEX[actions]
    if _contains_button(actions):
        raise ValueError(
            f"action: got {actions!r}, but a Button is not an action; pass ACTIONS.index(buttons), or a flag "
            'for each Button with actions="buttons"'
        )
    array = np.asarray(actions)
    if action_type == "buttons" and array.dtype.kind == "f" and ((array == 0) | (array == 1)).all():
        array = array.astype(np.int64)
    if array.shape != shape or array.dtype.kind not in "iub":
        expected = "integers" if action_type == "discrete" else "zeros and ones"
        raise ValueError(f"action: expected {expected} of shape {shape}, got {actions!r}")
    return array.astype(np.int64, "C")
