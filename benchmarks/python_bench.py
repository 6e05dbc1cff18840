"""Times the package on generated levels, with random actions that are each held for several steps.

`scripts/bench` runs this file after `scripts/test-python` has installed the package. It prints one number:

    python_bench.py native WORLDS THREADS    steps per second in the native vector environment
    python_bench.py sync WORLDS              the same in Gymnasium's SyncVectorEnv
    python_bench.py single                   the same in one environment from gymnasium.make
    python_bench.py render                   the same, with a frame rendered after each step
    python_bench.py observe TYPE [SIZE]      the same with that obs_type, and a picture of SIZE by SIZE
    python_bench.py ale                      the same in ALE with RGB observations
    python_bench.py play SCENARIO            the seconds in which World.from_scenario plays it
    python_bench.py solve SCENARIO           the seconds in which plumbline.solve reaches its exit
    python_bench.py call                     the microseconds that Python adds to World.step
"""

import os
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

# The prefix imports the package on demand, so that `ale` runs in an interpreter that lacks it.
ENV_ID = "plumbline:plumbline/Spelunky-v0"
ACTION_COUNT = 16


def sample_held_actions(step_count: int, *shape: int, hold_steps: int = 8) -> NDArray[np.int64]:
    actions = np.random.default_rng(1).integers(ACTION_COUNT, size=(step_count // hold_steps, *shape))
    return actions.repeat(hold_steps, axis=0)


def measure_vector_step_rate(envs: gymnasium.vector.VectorEnv[Any, Any, Any], step_count: int) -> float:
    actions = sample_held_actions(step_count, envs.num_envs)
    envs.reset(seed=1)
    start_time = time.perf_counter()
    for action in actions:
        envs.step(action)
    return actions.size / (time.perf_counter() - start_time)


def measure_single_step_rate(env: gymnasium.Env[Any, Any], step_count: int = 100_000) -> float:
    actions = sample_held_actions(step_count)
    env.reset(seed=1)
    start_time = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if env.render_mode is not None:
            env.render()
        if terminated or truncated:
            env.reset()
    return actions.size / (time.process_time() - start_time)


def measure_seconds(function: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    function()
    return time.perf_counter() - start_time


def measure_call_overhead(call_count: int = 1_000_000) -> float:
    """Returns seconds per call. A step does nothing once `world.over`, so only the overhead is timed."""
    import plumbline

    world = plumbline.World.custom(["@"])
    while not world.over:
        world.step(plumbline.Button.ATTACK)
        world.step()
    start_time = time.perf_counter()
    for _ in range(call_count):
        world.step(2)
    return (time.perf_counter() - start_time) / call_count


def main() -> None:
    options: dict[str, Any] = {"level": range(1, 16), "game": os.environ.get("SPELUNKY_EXE") or None}
    match sys.argv[1:]:
        case ["native", world_count, thread_count]:
            envs = gymnasium.make_vec(ENV_ID, int(world_count), threads=int(thread_count), **options)
            print(measure_vector_step_rate(envs, 400_000 // envs.num_envs))
        case ["sync", world_count]:
            print(
                measure_vector_step_rate(
                    gymnasium.make_vec(ENV_ID, int(world_count), "sync", **options), 2000
                )
            )
        case ["single"]:
            print(measure_single_step_rate(gymnasium.make(ENV_ID, **options)))
        case ["render"]:
            env = gymnasium.make(ENV_ID, render_mode="rgb_array", **options)
            print(measure_single_step_rate(env, 20_000))
        case ["observe", obs_type, *size]:
            obs_size = (int(size[0]),) * 2 if size else None
            env = gymnasium.make(ENV_ID, obs_type=obs_type, obs_size=obs_size, **options)
            print(measure_single_step_rate(env, 20_000))
        case ["play", path]:
            import plumbline

            print(measure_seconds(lambda: plumbline.World.from_scenario(path, game=options["game"])))
        case ["solve", path]:
            import plumbline

            world = plumbline.World.from_scenario(path, game=options["game"])
            print(measure_seconds(lambda: plumbline.solve(world)))
        case ["ale"]:
            env = gymnasium.make("ale_py:ALE/MontezumaRevenge-v5", frameskip=1)
            print(measure_single_step_rate(env, 20_000))
        case ["call"]:
            print(measure_call_overhead() * 1e6)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
