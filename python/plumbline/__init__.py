"""An exact simulator of Spelunky Classic 1.1. Importing it registers its Gymnasium environments."""

import gymnasium

from ._native import (
    ACTIONS,
    ENTITY_NAMES,
    GROUND_NAMES,
    INSTANCE,
    OBJECTS,
    PLAYER_NAMES,
    SCALED_PLAYER_NAMES,
    SPRITES,
    TERRAIN_NAMES,
    THING,
    THING_NAMES,
    Button,
    Ground,
    InputError,
    Outcome,
    Renderer,
    Snapshot,
    Unmodelled,
    World,
    __version__,
    scenario_buttons,
)
from .demonstration import Demonstration, demonstrations
from .env import SpelunkyClassicEnv, SpelunkyEnv
from .observation import observe
from .search import Unsolved, solve
from .vector_env import SpelunkyClassicVectorEnv, SpelunkyVectorEnv

__all__ = [
    "ACTIONS",
    "ENTITY_NAMES",
    "GROUND_NAMES",
    "INSTANCE",
    "OBJECTS",
    "PLAYER_NAMES",
    "SCALED_PLAYER_NAMES",
    "SPRITES",
    "TERRAIN_NAMES",
    "THING",
    "THING_NAMES",
    "Button",
    "Demonstration",
    "Ground",
    "InputError",
    "Outcome",
    "Renderer",
    "Snapshot",
    "SpelunkyClassicEnv",
    "SpelunkyClassicVectorEnv",
    "SpelunkyEnv",
    "SpelunkyVectorEnv",
    "Unmodelled",
    "Unsolved",
    "World",
    "__version__",
    "demonstrations",
    "observe",
    "scenario_buttons",
    "solve",
]

for _name in ("Spelunky", "SpelunkyClassic"):
    gymnasium.register(
        f"plumbline/{_name}-v0",
        entry_point=f"plumbline:{_name}Env",
        vector_entry_point=f"plumbline:{_name}VectorEnv",
        max_episode_steps=10_000,
    )
