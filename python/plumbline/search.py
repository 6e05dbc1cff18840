"""The solver, for worlds and for the episodes of an environment."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from .episodes import EpisodeBatch
from .options import validate_flag, validate_integer

type Goals = str | Sequence[str]


class Unsolved(RuntimeError):
    """The search reached its budget or its timeout, or its route is longer than the episode's step limit."""


@dataclass(frozen=True, kw_only=True)
class SearchOptions:
    """The options of a search. docs/python.md describes each field."""

    keep: Goals = ()
    budget: int = 100_000_000
    timeout: float | None = None
    seed: int = 0
    threads: int = 1
    shorten: bool = False


def _make_search(until: Goals, options: SearchOptions) -> _native.Search:
    if options.timeout is not None and not options.timeout > 0:
        raise ValueError(f"timeout: expected a positive number of seconds, got {options.timeout!r}")
    return _native.Search(
        [until] if isinstance(until, str) else list(until),
        [options.keep] if isinstance(options.keep, str) else list(options.keep),
        validate_integer("budget", options.budget, 1, 2**63 - 1),
        options.timeout,
        validate_integer("seed", options.seed, 0, 2**64 - 1),
        validate_integer("threads", options.threads, 1, 1024),
        validate_flag("shorten", options.shorten),
    )


def solve(world: _native.World, until: Goals = "exit", **options: Any) -> list[_native.Button]:
    """Returns the argument of each `World.step` on a route to `until`, or raises `Unsolved`.

    `world` does not change. `options` are the fields of `SearchOptions`.
    """
    route = _make_search(until, SearchOptions(**options)).find_route(world)
    if route is None:
        raise Unsolved(f"found no route to {until!r} within the budget and the timeout")
    return [_native.Button(bits) for bits in route]


def plan_actions(
    episodes: EpisodeBatch, index: int, until: Goals, options: SearchOptions
) -> tuple[NDArray[Any], int]:
    """Returns the actions that lead episode `index` to `until`, and the hash of the world after them."""
    plan = _make_search(until, options).find_actions(
        episodes.batch, index, episodes.action_type == "discrete"
    )
    if plan is None:
        raise Unsolved(f"found no route to {until!r} within the budget, the timeout and the step limit")
    values, final_hash = plan
    space = episodes.action_space
    return np.array(values, space.dtype).reshape(-1, *(space.shape or ())), final_hash
