"""A rule-based policy that descends further than a random policy. Run this file to compare the two."""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from plumbline import ACTIONS, GROUND_NAMES, PLAYER_NAMES, THING_NAMES, Button

type Policy = Callable[[dict[str, Any], np.random.Generator], int]

SOLID, EXIT = GROUND_NAMES.index("solid"), GROUND_NAMES.index("exit")
ENEMY = THING_NAMES.index("enemy")


def choose_random_action(observation: dict[str, Any], rng: np.random.Generator) -> int:
    return int(rng.integers(len(ACTIONS)))


def choose_heuristic_action(observation: dict[str, Any], rng: np.random.Generator) -> int:
    """Runs forward, whips enemies ahead, jumps at walls and turns around at high walls."""
    player = dict(zip(PLAYER_NAMES, observation["player"], strict=True))
    ground, entities = np.pad(observation["grid"], ((0, 0), (2, 2), (2, 2)))
    row, column = (
        int(np.clip(player[key], 0, max_index)) + 2 for key, max_index in (("row", 14), ("column", 19))
    )
    direction = int(player["facing"])
    if ground[row, column] == EXIT:
        return ACTIONS.index(Button.UP)
    if (
        ENEMY in (entities[row, column + direction], entities[row, column + 2 * direction])
        and rng.random() < 0.5
    ):
        return ACTIONS.index(Button.ATTACK)
    is_blocked = ground[row, column + direction] == SOLID
    if is_blocked and rng.random() < 0.1:
        direction = -direction
    run = Button.RUN | (Button.LEFT if direction < 0 else Button.RIGHT)
    return ACTIONS.index(run | Button.JUMP if is_blocked and rng.random() < 0.8 else run)


def run_episode(policy: Policy, seed: int) -> float:
    env = gymnasium.make("plumbline/Spelunky-v0", seeds=seed, frame_skip=2, max_episode_steps=500)
    rng = np.random.default_rng(seed)
    observation, _ = env.reset(seed=seed)
    episode_return, is_done = 0.0, False
    while not is_done:
        observation, reward, terminated, truncated, _ = env.step(policy(observation, rng))
        episode_return += float(reward)
        is_done = terminated or truncated
    return episode_return


def compute_mean_return(policy: Policy, seeds: range) -> float:
    return float(np.mean([run_episode(policy, seed) for seed in seeds]))


if __name__ == "__main__":
    for policy in (choose_random_action, choose_heuristic_action):
        print(f"{policy.__name__}: {compute_mean_return(policy, range(40)):.2f}")
