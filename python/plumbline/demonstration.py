"""Episodes that the solver plays."""

import itertools
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import concatenate, create_empty_array
from numpy.typing import NDArray

from .env import SpelunkyEnv
from .observation import Observation
from .search import Goals, SearchOptions, Unsolved, plan_actions

_MAX_CONSECUTIVE_FAILURES = 20


@dataclass(frozen=True)
class Demonstration:
    """`actions[i]` leads from `observations[i]` to `observations[i + 1]`, and earns `rewards[i]`."""

    level: int
    seed: int
    observations: Observation
    actions: NDArray[Any]
    rewards: NDArray[np.float64]
    terminated: bool


def _record_demonstration(
    env: gymnasium.Env[Any, Any], base: SpelunkyEnv, seed: int | None, until: Goals, options: SearchOptions
) -> Demonstration:
    observation, info = env.reset(options=None if seed is None else {"seed": seed})
    actions, final_hash = plan_actions(base.episodes, 0, until, options)
    observations, rewards, terminated, truncated = [observation], [], False, False
    for action in actions:
        if truncated:
            raise Unsolved(f"the route to {until!r} has {len(actions)} actions, more than max_episode_steps")
        observation, reward, terminated, truncated, _ = env.step(action)
        observations.append(observation)
        rewards.append(reward)
    if base.world().hash() != final_hash:
        raise ValueError("env: a wrapper changes the actions or their number, so the route does not replay")
    space = env.observation_space
    arrays: Any = create_empty_array(space, len(observations))
    stacked_observations = concatenate(space, observations, arrays)
    return Demonstration(
        info["level"], info["seed"], stacked_observations, actions, np.array(rewards, np.float64), terminated
    )


def demonstrations(
    env: gymnasium.Env[Any, Any], seeds: Iterable[int] | None = None, until: Goals = "exit", **options: Any
) -> Iterator[Demonstration]:
    """Resets `env` to each of `seeds`, or endlessly to the levels that it samples, and plays a route there.

    A level that is not solved is skipped with a warning. `options` are the fields of `SearchOptions`.
    """
    base = env.unwrapped
    if not isinstance(base, SpelunkyEnv):
        raise TypeError(f"env: expected a single Plumbline environment, got {env!r}")
    search_options = SearchOptions(**options)
    level_seeds: Iterable[int | None] = itertools.repeat(None) if seeds is None else seeds
    failure_count = 0
    for index, seed in enumerate(level_seeds):
        # Each search has its own seed, so that a repeated level gives a new route.
        indexed_options = replace(search_options, seed=search_options.seed + index)
        try:
            demonstration = _record_demonstration(env, base, seed, until, indexed_options)
        except Unsolved as error:
            failure_count += 1
            if seeds is None and failure_count == _MAX_CONSECUTIVE_FAILURES:
                raise
            logging.getLogger(__name__).warning("skipped demonstration %d (seed %s): %s", index, seed, error)
        else:
            failure_count = 0
            yield demonstration
