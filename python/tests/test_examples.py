import re

import agent
import cloning
import gymnasium
import numpy as np
import ppo
import references
import sweep
from distributed import Client, LocalCluster
from helpers import ENV_ID, ROOT

from plumbline import ACTIONS, World


def test_heuristic_policy_outperforms_random_policy():
    heuristic_return = agent.compute_mean_return(agent.choose_heuristic_action, range(20))
    assert heuristic_return > agent.compute_mean_return(agent.choose_random_action, range(20)) + 0.3


def test_sweep_runs_on_two_workers():
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        client.upload_file(sweep.__file__)
        [(treasure_count, seed)] = sweep.find_top_seeds(client, range(24), 1)
    counts = [sweep.count_treasure(World.generated(1, seed=level_seed)) for level_seed in range(24)]
    assert treasure_count == counts[seed] == max(counts)


def test_advantages_stop_at_the_end_of_an_episode():
    rewards, values, is_done = np.array([0.0, 1.0, 5.0]), np.zeros(4), np.array([False, True, False])
    expected = [ppo.DISCOUNT * ppo.GAE_LAMBDA, 1, 5]
    assert ppo.compute_advantages(rewards, values, is_done).tolist() == expected


def test_ppo_descends_further_than_random_play():
    def measure_mean_depth(policy):
        envs = gymnasium.make_vec(ENV_ID, 100, autoreset_mode="Disabled", **ppo.TASK_OPTIONS)
        observations, depth = envs.reset(options={"seed": ppo.TEST_SEEDS[:100]})[0], 0
        for _ in range(40):
            observations, _, _, _, info = envs.step(policy(observations))
            depth += info["reward_depth"].mean()
        return depth

    rng = np.random.default_rng(0)
    policy = ppo.make_policy(ppo.train_policy(ENV_ID, 60_000, rng), rng)
    random_depth = measure_mean_depth(lambda _: rng.integers(len(ACTIONS), size=100))
    assert measure_mean_depth(policy) > 1.5 * random_depth


def test_cloning_fits_its_demonstrations():
    features, actions = cloning.collect_examples(ENV_ID, 3)
    parameters = cloning.train_policy(features, actions, 400, np.random.default_rng(0))
    assert (ppo.apply_network(parameters, features)[0].argmax(axis=1) == actions).mean() > 0.7


def test_solver_exits_test_seeds_and_random_play_does_not():
    assert references.measure_random_exit_rate(ENV_ID, np.random.default_rng(0), ppo.TEST_SEEDS[:2]) == 0
    assert len(references.measure_solver_routes(ENV_ID, 0, ppo.TEST_SEEDS[:2])) == 2


def test_documented_code_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    exec("\n".join(blocks), {})
    assert (tmp_path / "episode.json").exists()
