"""Reports the exit rates of random play and of the solver on the task and the test seeds of ppo.py."""

import time

import gymnasium
import numpy as np
import ppo

import plumbline


def measure_random_exit_rate(env_id: str, rng: np.random.Generator, seeds: range = ppo.TEST_SEEDS) -> float:
    return ppo.measure_exit_rate(
        env_id, lambda _: rng.integers(len(plumbline.ACTIONS), size=len(seeds)), seeds
    )


def measure_solver_routes(env_id: str, seed: int, seeds: range = ppo.TEST_SEEDS) -> list[int]:
    """Returns the number of actions in each episode that exits."""
    demonstrations = plumbline.demonstrations(
        gymnasium.make(env_id, **ppo.TASK_OPTIONS), seeds, seed=seed, budget=5_000_000
    )
    return [len(demonstration.actions) for demonstration in demonstrations if demonstration.terminated]


def main() -> None:
    arguments = ppo.make_argument_parser(__doc__).parse_args()
    exit_rate = measure_random_exit_rate(arguments.env_id, np.random.default_rng(arguments.seed))
    print(f"random play exits {exit_rate:.1%} of the test seeds")
    start_time = time.process_time()
    lengths = measure_solver_routes(arguments.env_id, arguments.seed)
    print(
        f"the solver exits {len(lengths) / len(ppo.TEST_SEEDS):.1%} of the test seeds, "
        f"in {np.mean(lengths):.0f} actions on average, "
        f"after {time.process_time() - start_time:.0f} s of processor time"
    )


if __name__ == "__main__":
    main()
