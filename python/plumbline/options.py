"""The options of an environment, and their validation."""

import operator
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native

type Path = str | os.PathLike[str]
type ActionType = Literal["discrete", "buttons"]
type ObservationType = Literal["grid", "entities", "rgb", "grayscale"]

_MAX_CHOICE_COUNT = 10_000_000

# The scenario keys that `setup` cannot set, each with its replacement.
_RESERVED_SETUP_KEYS = frozendict(
    seed="seeds=",
    level="level= or scenario=",
    **dict.fromkeys(("steps", "inputs", "events", "expect", "start", "boot"), "scenario="),
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of an environment. docs/python.md describes each field."""

    level: int | Iterable[int] | None = None
    seeds: int | Iterable[int] | None = None
    whole_run: bool = False
    scenario: Path | None = None
    setup: Mapping[str, Any] = field(default_factory=dict)
    game: Path | Literal[False] | None = None
    art: Path | None = None
    frame_skip: int = 1
    actions: ActionType = "discrete"
    obs_type: ObservationType = "grid"
    obs_size: tuple[int, int] | None = None
    see_all: bool = False


def validate_integer(name: str, value: Any, min_value: int = -(2**31), max_value: int = 2**31 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name}: expected an integer, got {value!r}") from None
    if not min_value <= number <= max_value:
        raise ValueError(f"{name}: expected {min_value} to {max_value}, got {number}")
    return number


def validate_flag(name: str, value: Any) -> bool:
    if value not in (False, True):
        raise TypeError(f"{name}: expected True or False, got {value!r}")
    return bool(value)


def resolve_game_path(name: str, path: Path | Literal[False] | None) -> str:
    """Returns an absolute path, which stays valid in another process, or "" for `None` or `False`."""
    if path is None or path is False:
        return ""
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise TypeError(f"{name}: expected the path of Spelunky.exe, got {path!r}")
    return os.path.abspath(path)


def select_classic_game(options: Mapping[str, Any]) -> dict[str, Any]:
    """Returns `options` with a path for `game`, which is `SPELUNKY_EXE` by default."""
    game = options.get("game")
    game = os.environ.get("SPELUNKY_EXE") if game is None else game
    if not game:
        raise ValueError(
            "game: SpelunkyClassic-v0 needs the rooms of Spelunky Classic 1.1; pass the path of Spelunky.exe "
            "as game=, or set SPELUNKY_EXE. Spelunky-v0 needs no game, but is a much easier task"
        )
    return {**options, "game": game}


def validate_classic_rooms(rooms: str) -> None:
    if rooms != "game":
        raise ValueError(f"SpelunkyClassic-v0 needs the game's rooms, but the options select {rooms!r} rooms")


def _parse_choices(name: str, values: int | Iterable[int], *limits: int) -> list[int]:
    choices = []
    for choice in values if isinstance(values, Iterable) else [values]:
        choices.append(validate_integer(name, choice, *limits))
        if len(choices) > _MAX_CHOICE_COUNT:
            break
    if not 1 <= len(choices) <= _MAX_CHOICE_COUNT:
        raise ValueError(f"{name}: expected 1 to {_MAX_CHOICE_COUNT:,} values")
    return choices


def make_start_arguments(options: Options) -> dict[str, Any]:
    """Returns the arguments of `_native.Batch` that determine where episodes start."""
    if options.scenario is not None:
        if options.level is not None or options.seeds is not None or options.setup:
            raise ValueError("scenario cannot be combined with level, seeds or setup")
        return {"start": _native.read_scenario_text(options.scenario), "levels": [], "seeds": None}
    setup = dict(options.setup)
    for key, replacement in _RESERVED_SETUP_KEYS.items():
        if key in setup:
            raise ValueError(f"setup: cannot set {key!r}; use {replacement}")
    generate = setup.pop("generate", {})
    if not isinstance(generate, Mapping):
        raise TypeError(f"setup: expected a dictionary for 'generate', got {generate!r}")
    if "level" in generate:
        raise ValueError("setup: cannot set 'level' in 'generate'; use level=")
    levels = _parse_choices("level", 1 if options.level is None else options.level, 1, 16)
    seeds = [] if options.seeds is None else _parse_choices("seeds", options.seeds)
    return {
        "start": {**setup, "generate": {**generate, "level": levels[0]}},
        "levels": levels,
        "seeds": seeds,
    }
