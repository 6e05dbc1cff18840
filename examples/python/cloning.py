"""Trains the network of ppo.py to imitate the solver, and reports its exit rate on held-out seeds.

It needs the extra [baselines].
"""

import time
from typing import Any

import gymnasium
import jax
import jax.numpy as jnp
import numpy as np
import ppo
from numpy.typing import NDArray

import plumbline


def collect_examples(env_id: str, demonstration_count: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Returns the features before each of the solver's actions, and those actions."""
    env = gymnasium.make(env_id, **ppo.TASK_OPTIONS)
    features, actions = [], []
    for demonstration in plumbline.demonstrations(
        env, ppo.TRAINING_SEEDS[:demonstration_count], budget=1_000_000
    ):
        features.append(ppo.extract_features(demonstration.observations)[:-1])
        actions.append(demonstration.actions)
    return np.concatenate(features), np.concatenate(actions)


def compute_loss(parameters: ppo.Parameters, minibatch: tuple[jax.Array, ...]) -> jax.Array:
    features, actions = minibatch
    log_probabilities: jax.Array = ppo.apply_network(parameters, features)[0]
    return -log_probabilities[jnp.arange(len(actions)), actions].mean()


def train_policy(
    features: NDArray[Any], actions: NDArray[Any], epoch_count: int, rng: np.random.Generator
) -> ppo.Parameters:
    update_count = epoch_count * max(len(actions) // ppo.MINIBATCH_SIZE, 1)
    trainer = ppo.Trainer(ppo.initialize_parameters(features.shape[1], rng), compute_loss, update_count)
    for _ in range(epoch_count):
        trainer.run_epoch((features, actions), rng)
    return trainer.parameters


def main() -> None:
    parser = ppo.make_argument_parser(__doc__)
    parser.add_argument("--demonstrations", type=int, default=300, help="the number of levels to solve")
    parser.add_argument("--epochs", type=int, default=20, help="the number of passes over the demonstrations")
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    features, actions = collect_examples(arguments.env_id, arguments.demonstrations)
    parameters = train_policy(features, actions, arguments.epochs, rng)
    print(f"collected {len(actions):,} actions and trained in {time.process_time():.0f} s of processor time")
    exit_rate = ppo.measure_exit_rate(arguments.env_id, ppo.make_policy(parameters, rng))
    print(f"cloning exits {exit_rate:.1%} of the test seeds")


if __name__ == "__main__":
    main()
