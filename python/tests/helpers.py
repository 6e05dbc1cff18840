import json
from pathlib import Path

import gymnasium
import numpy as np

from plumbline import ACTIONS, Button, World

ROOT = Path(__file__).parents[2]
ENV_ID = "plumbline/Spelunky-v0"
CLASSIC_ID = "plumbline/SpelunkyClassic-v0"
UP = ACTIONS.index(Button.UP)


def sample_held_actions(step_count, *shape):
    return np.random.default_rng(3).integers(len(ACTIONS), size=(step_count // 5, *shape)).repeat(5, axis=0)


def make_failing_start():
    """Returns scenario keys on whose first step the original game fails."""
    player = World.generated(9, seed=1).player()
    scarab = {"object": "oScarab", "x": player["x"] - 8, "y": player["y"] - 8}
    return {"generate": {"level": 9}, "rooms": {}, "place": [scarab]}


def write_scenario(tmp_path, keys):
    path = tmp_path / "start.json"
    path.write_text(json.dumps({"format": "plumbline-scenario/1", "seed": 1, "steps": 0, **keys}))
    return path


def make_scenario_env(tmp_path, keys, **options):
    env = gymnasium.make(ENV_ID, scenario=write_scenario(tmp_path, keys), **options)
    env.reset()
    return env


def step_until_done(env, actions):
    for action in actions:
        step = env.step(action)
        if step[2] or step[3]:
            break
    return step
