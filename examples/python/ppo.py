"""Trains a policy on level 1 with PPO (Schulman et al., 2017), and reports its exit rate on held-out seeds.

It needs the extra [baselines]. The policy is a multilayer perceptron on the "entities" observation.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import jax
import jax.numpy as jnp
import numpy as np
from jax.example_libraries import optimizers
from numpy.typing import NDArray

import plumbline

type Parameters = list[tuple[jax.Array, jax.Array]]
type Policy = Callable[[dict[str, Any]], NDArray[Any]]

TRAINING_SEEDS, TEST_SEEDS = range(1_000_000), range(1_000_000, 1_000_300)
TASK_OPTIONS: dict[str, Any] = {"obs_type": "entities", "frame_skip": 4, "max_episode_steps": 500}

ENV_COUNT, ROLLOUT_LENGTH, MINIBATCH_SIZE, EPOCH_COUNT = 64, 32, 512, 2
DISCOUNT, GAE_LAMBDA, CLIP_RANGE, ENTROPY_WEIGHT, LEARNING_RATE = 0.99, 0.9, 0.2, 0.01, 1e-3
# The environment's reward for one cell of descent is small beside the penalty for a death.
REWARD_WEIGHTS = {"reward_exit": 2.0, "reward_death": 0.5, "reward_depth": 5.0}
HIDDEN_SIZES, NEAREST_ENTITY_COUNT = (128, 64), 4

_PLANE = {name: index for index, name in enumerate(plumbline.TERRAIN_NAMES)}
_ENTITY_COLUMNS = [
    plumbline.ENTITY_NAMES.index(name) for name in ("x", "y", "x_vel", "dead", "is_enemy", "is_item")
]
_ENTITY_SCALES = np.array([3, 3, 1, 1, 1, 1], np.float32)


def extract_features(observations: dict[str, Any]) -> NDArray[np.float32]:
    """Returns one row for each observation: nearby terrain, the exit's direction and the nearest entities."""
    terrain = observations["terrain"]
    nearby = terrain[:, :, 5:12, 7:14]
    exit_columns, exit_rows = terrain[:, _PLANE["exit"]].max(1), terrain[:, _PLANE["exit"]].max(2)
    parts = [
        terrain[:, _PLANE["solid"], 5:12, 2:19],
        nearby[:, [_PLANE["ladder"], _PLANE["spikes"]]],
        nearby[:, _PLANE["arrow_trap_left"]] | nearby[:, _PLANE["arrow_trap_right"]],
        np.maximum.reduceat(exit_columns, [0, 7, 9, 10, 11, 12, 14], axis=1),
        np.maximum.reduceat(exit_rows, [0, 7, 8], axis=1),
        observations["entities"][:, 1 : 1 + NEAREST_ENTITY_COUNT, _ENTITY_COLUMNS] * _ENTITY_SCALES,
        observations["player"],
    ]
    return np.concatenate([part.reshape(len(terrain), -1) for part in parts], axis=1, dtype=np.float32)


def initialize_parameters(feature_count: int, rng: np.random.Generator) -> Parameters:
    """The outputs are a logit for each action, and then the value."""
    sizes = [feature_count, *HIDDEN_SIZES, len(plumbline.ACTIONS) + 1]
    gains = [1.0] * len(HIDDEN_SIZES) + [0.01]
    return [
        (jnp.asarray(rng.normal(0, gain * (2 / inputs) ** 0.5, (inputs, outputs))), jnp.zeros(outputs))
        for inputs, outputs, gain in zip(sizes, sizes[1:], gains, strict=False)
    ]


@jax.jit
def apply_network(parameters: Parameters, features: Any) -> tuple[jax.Array, jax.Array]:
    """Returns the log-probability of each action, and the value."""
    for weights, biases in parameters[:-1]:
        features = jax.nn.relu(features @ weights + biases)
    outputs = features @ parameters[-1][0] + parameters[-1][1]
    return jax.nn.log_softmax(outputs[:, :-1]), outputs[:, -1]


def sample_actions(log_probabilities: Any, rng: np.random.Generator) -> NDArray[np.int64]:
    return np.asarray(
        np.argmax(np.asarray(log_probabilities) + rng.gumbel(size=log_probabilities.shape), axis=1)
    )


def make_policy(parameters: Parameters, rng: np.random.Generator) -> Policy:
    return lambda observations: sample_actions(
        apply_network(parameters, extract_features(observations))[0], rng
    )


def measure_exit_rate(env_id: str, policy: Policy, seeds: range = TEST_SEEDS) -> float:
    """Plays each of `seeds` once."""
    envs = gymnasium.make_vec(env_id, len(seeds), threads=1, autoreset_mode="Disabled", **TASK_OPTIONS)
    observations, _ = envs.reset(options={"seed": seeds})
    exit_count, is_done = 0.0, False
    while not is_done:
        observations, _, terminated, truncated, info = envs.step(policy(observations))
        exit_count += info["reward_exit"].sum()
        is_done = bool(np.all(terminated | truncated))
    envs.close()
    return exit_count / len(seeds)


def compute_loss(parameters: Parameters, minibatch: tuple[jax.Array, ...]) -> jax.Array:
    features, actions, old_log_probabilities, advantages, returns = minibatch
    log_probabilities, values = apply_network(parameters, features)
    ratios = jnp.exp(log_probabilities[jnp.arange(len(actions)), actions] - old_log_probabilities)
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    objective = jnp.minimum(
        ratios * advantages, jnp.clip(ratios, 1 - CLIP_RANGE, 1 + CLIP_RANGE) * advantages
    )
    entropy = -(jnp.exp(log_probabilities) * log_probabilities).sum(axis=1)
    return jnp.mean(0.5 * (values - returns) ** 2 - objective - ENTROPY_WEIGHT * entropy)


class Trainer:
    """Minimizes `loss(parameters, minibatch)` with Adam. The learning rate falls to 0 at `step_count`."""

    def __init__(self, parameters: Parameters, loss: Callable[..., jax.Array], step_count: int) -> None:
        initialize, update, self._get_parameters = optimizers.adam(
            lambda index: LEARNING_RATE * (1 - index / step_count), eps=1e-5
        )

        def update_state(index: int, state: Any, minibatch: Any) -> Any:
            gradients = jax.grad(loss)(self._get_parameters(state), minibatch)
            return update(index, optimizers.clip_grads(gradients, 1.0), state)

        self._update_state = jax.jit(update_state)
        self._state = initialize(parameters)
        self._step_index = 0
        self.parameters = parameters

    def run_epoch(self, arrays: tuple[NDArray[Any], ...], rng: np.random.Generator) -> None:
        order = rng.permutation(len(arrays[0]))
        for start in range(0, max(len(order) - MINIBATCH_SIZE, 0) + 1, MINIBATCH_SIZE):
            minibatch = tuple(array[order[start : start + MINIBATCH_SIZE]] for array in arrays)
            self._state = self._update_state(self._step_index, self._state, minibatch)
            self._step_index += 1
        self.parameters = self._get_parameters(self._state)


def compute_advantages(rewards: NDArray[Any], values: NDArray[Any], is_done: NDArray[Any]) -> NDArray[Any]:
    """`values` has one more row than the others, for the state after the last action."""
    advantages = np.zeros_like(values)
    for step in reversed(range(len(rewards))):
        future = DISCOUNT * ~is_done[step] * (values[step + 1] + GAE_LAMBDA * advantages[step + 1])
        advantages[step] = rewards[step] + future - values[step]
    return advantages[:-1]


def train_policy(env_id: str, action_count: int, rng: np.random.Generator) -> Parameters:
    """A truncation counts as an end: the observation includes the timer."""
    envs = gymnasium.make_vec(
        env_id, ENV_COUNT, threads=1, seeds=TRAINING_SEEDS, autoreset_mode="SameStep", **TASK_OPTIONS
    )
    features = extract_features(envs.reset(seed=int(rng.integers(2**32)))[0])
    batch_size = ENV_COUNT * ROLLOUT_LENGTH
    rollout_count = max(action_count // batch_size, 1)
    update_count = rollout_count * EPOCH_COUNT * batch_size // MINIBATCH_SIZE
    trainer = Trainer(initialize_parameters(features.shape[1], rng), compute_loss, update_count)
    exits: list[float] = []
    for rollout_index in range(1, rollout_count + 1):
        transitions = []
        for _ in range(ROLLOUT_LENGTH):
            log_probabilities, values = map(np.asarray, apply_network(trainer.parameters, features))
            actions = sample_actions(log_probabilities, rng)
            observations, _, terminated, truncated, info = envs.step(actions)
            is_done = terminated | truncated
            final_info = info.get("final_info", info)
            rewards = sum(
                weight * np.where(is_done, final_info[key], info[key])
                for key, weight in REWARD_WEIGHTS.items()
            )
            exits += final_info["reward_exit"][is_done].tolist()
            chosen = log_probabilities[np.arange(ENV_COUNT), actions]
            transitions.append((features, actions, chosen, rewards, values, is_done))
            features = extract_features(observations)
        *columns, all_rewards, all_values, all_done = map(np.stack, zip(*transitions, strict=True))
        last_values = apply_network(trainer.parameters, features)[1]
        advantages = compute_advantages(all_rewards, np.vstack([all_values, last_values]), all_done)
        arrays = tuple(
            array.reshape(batch_size, *array.shape[2:])
            for array in (*columns, advantages, advantages + all_values)
        )
        for _ in range(EPOCH_COUNT):
            trainer.run_epoch(arrays, rng)
        if rollout_index % 100 == 0:
            print(
                f"{rollout_index * batch_size:,} actions: {np.mean(exits):.1%} of training episodes exit",
                flush=True,
            )
            exits.clear()
    envs.close()
    return trainer.parameters


def make_argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("env_id", help="plumbline/Spelunky-v0 or plumbline/SpelunkyClassic-v0")
    parser.add_argument("--seed", type=int, default=0, help="the seed of training and of action sampling")
    return parser


def main() -> None:
    parser = make_argument_parser(__doc__)
    parser.add_argument("--actions", type=int, default=1_100_000, help="the number of actions to train on")
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    parameters = train_policy(arguments.env_id, arguments.actions, rng)
    print(f"trained in {time.process_time():.0f} s of processor time")
    print(
        f"PPO exits {measure_exit_rate(arguments.env_id, make_policy(parameters, rng)):.1%} of the test seeds"
    )


if __name__ == "__main__":
    main()
