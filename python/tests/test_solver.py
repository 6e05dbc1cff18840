import signal
import threading

import gymnasium
import numpy as np
import pytest
from helpers import ENV_ID, make_scenario_env

from plumbline import Outcome, Unsolved, World, demonstrations, solve

# The exit is sealed off, and the player has no bombs.
UNSOLVABLE_KEYS = {"level": ["@1X", "111"], "bombs": 0}


def test_route_replays_on_a_world_across_levels():
    world = World.generated(1, seed=2)
    initial_hash = world.hash()
    route = solve(world, until=["exit", "exit"], keep="life>=3")
    assert world.hash() == initial_hash
    outcomes = [world.step(buttons) for buttons in route]
    assert (outcomes[-1], world.state()["level"]) == (Outcome.BETWEEN_LEVELS, 3)


def test_route_is_independent_of_thread_count():
    world = World.generated(1, seed=4)
    assert solve(world, threads=3) == solve(world) != solve(world, seed=1)


def test_reports_an_unsolved_world_and_an_invalid_goal():
    world = World.custom(**UNSOLVABLE_KEYS)
    with pytest.raises(Unsolved, match="exit"):
        solve(world, budget=10_000)
    for until in ("leave", []):
        with pytest.raises(ValueError, match="goal"):
            solve(world, until)


def test_search_releases_the_gil_and_runs_signal_handlers():
    # The search ends only if the timer's thread can run.
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        solve(World.custom(**UNSOLVABLE_KEYS), budget=2**62)


@pytest.mark.parametrize(
    ("options", "until", "exit_count"),
    [
        ({"frame_skip": 4, "obs_type": "entities"}, "exit", 1),
        ({"frame_skip": 1}, "exit", 1),
        ({"frame_skip": 3, "actions": "buttons", "whole_run": True}, "level=3", 2),
        ({"frame_skip": 5, "whole_run": True}, ["exit", "exit"], 2),
    ],
)
def test_demonstration_replays_exactly(options, until, exit_count):
    [demonstration] = demonstrations(gymnasium.make(ENV_ID, **options), [11], until)
    env = gymnasium.make(ENV_ID, **options)
    players = [env.reset(options={"level": demonstration.level, "seed": demonstration.seed})[0]["player"]]
    steps = [env.step(action) for action in demonstration.actions]
    assert all(action in env.action_space for action in demonstration.actions)
    assert np.array_equal(
        players + [step[0]["player"] for step in steps], demonstration.observations["player"]
    )
    assert [step[1] for step in steps] == demonstration.rewards.tolist()
    assert sum(step[4]["reward_exit"] for step in steps) == exit_count
    assert demonstration.terminated == steps[-1][2] == (exit_count == 1)


def test_solves_one_slot_from_the_middle_of_an_episode():
    envs = gymnasium.make_vec(ENV_ID, 2, frame_skip=2)
    envs.reset(seed=3)
    for _ in range(5):
        envs.step([1, 2])
    infos = [envs.step([0, action])[4] for action in envs.solve(1)]
    assert infos[-1]["reward_exit"][1] == 1


def test_skips_unsolved_levels_but_not_endlessly(tmp_path, caplog):
    assert not list(demonstrations(gymnasium.make(ENV_ID, max_episode_steps=3), [1]))
    assert "max_episode_steps" in caplog.text
    with pytest.raises(Unsolved):
        next(demonstrations(make_scenario_env(tmp_path, UNSOLVABLE_KEYS), budget=1))


def test_rejects_a_wrapper_that_changes_actions():
    env = gymnasium.wrappers.TransformAction(gymnasium.make(ENV_ID), lambda action: 0, None)
    with pytest.raises(ValueError, match="wrapper"):
        next(demonstrations(env, [1]))
