"""Plays a run by keyboard, and saves it as a scenario.

The keys are the game's: the arrow keys, Z to jump, X to attack, C to switch items, Shift to run, A for a
bomb, S for a rope and P to pay. Escape ends the run.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import gymnasium

from ._native import Button
from .env import SpelunkyEnv

# pygame's names for the keys of each button.
_KEY_NAMES = frozendict(
    {
        Button.LEFT: ("left",),
        Button.RIGHT: ("right",),
        Button.UP: ("up",),
        Button.DOWN: ("down",),
        Button.JUMP: ("z",),
        Button.ATTACK: ("x",),
        Button.ITEM: ("c",),
        Button.RUN: ("left shift", "right shift"),
        Button.BOMB: ("a",),
        Button.ROPE: ("s",),
        Button.PAY: ("p",),
    }
)


def play_episode(env: SpelunkyEnv) -> None:
    """Steps `env`, whose window must be open, until its episode ends or the person quits."""
    import pygame

    held_keys: set[str] = set()
    while True:
        # A key that is pressed and released between two steps counts for one step.
        tapped_keys = set()
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                return
            if event.type == pygame.KEYDOWN:
                held_keys.add(pygame.key.name(event.key))
                tapped_keys.add(pygame.key.name(event.key))
            elif event.type == pygame.KEYUP:
                held_keys.discard(pygame.key.name(event.key))
        active_keys = held_keys | tapped_keys
        flags = [not active_keys.isdisjoint(_KEY_NAMES[button]) for button in Button]
        _, _, terminated, truncated, info = env.step(flags)
        if info["failed"]:
            print(info["failure"], file=sys.stderr)
        if terminated or truncated:
            return


def main(argument_list: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m plumbline.play", description=__doc__)
    parser.add_argument("output", type=Path, help="the scenario file to create")
    parser.add_argument("--level", type=int, help="the first level (default: 1)")
    parser.add_argument("--seed", type=int, help="the game's seed (default: random)")
    parser.add_argument(
        "--game",
        default=os.environ.get("SPELUNKY_EXE") or None,
        help="Spelunky.exe, for the game's rooms and art (default: SPELUNKY_EXE)",
    )
    arguments = parser.parse_args(argument_list)
    if arguments.output.exists():
        parser.error(f"{arguments.output} already exists")
    try:
        env = SpelunkyEnv(
            render_mode="human",
            actions="buttons",
            whole_run=True,
            level=arguments.level,
            seeds=arguments.seed,
            game=arguments.game,
        )
        env.reset()
        # Fails before the run if the path is not writable.
        env.save_scenario(arguments.output)
    except (ValueError, RuntimeError, gymnasium.error.DependencyNotInstalled) as error:
        parser.error(str(error))
    try:
        play_episode(env)
    finally:
        env.close()
        env.save_scenario(arguments.output)
        print(f"Wrote {arguments.output}")


if __name__ == "__main__":
    main()
