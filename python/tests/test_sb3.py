import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from helpers import ENV_ID, sample_held_actions

sb3 = pytest.importorskip("stable_baselines3")
vec_env = pytest.importorskip("stable_baselines3.common.vec_env")
SpelunkyVecEnv = pytest.importorskip("plumbline.sb3").SpelunkyVecEnv


def test_adapter_equals_dummy_vec_env():
    options = {"max_episode_steps": 40, "frame_skip": 4, "level": 9}
    actual = SpelunkyVecEnv(ENV_ID, 3, **options)
    expected = vec_env.DummyVecEnv([lambda: gymnasium.make(ENV_ID, **options)] * 3)
    for envs in (actual, expected):
        envs.seed(4)
        envs.set_options([{"seed": 8}, {}, {"level": 2}])
    assert data_equivalence(actual.reset(), dict(expected.reset()))
    for actions in sample_held_actions(100, 3):
        (observations, *outputs, infos), (expected_observations, *expected_outputs, expected_infos) = (
            envs.step(actions) for envs in (actual, expected)
        )
        np.testing.assert_equal(
            (observations, outputs, infos), (dict(expected_observations), expected_outputs, expected_infos)
        )
        assert actual.reset_infos == expected.reset_infos


@pytest.mark.parametrize(
    ("policy", "options"),
    [
        ("MultiInputPolicy", {"actions": "buttons"}),
        ("MultiInputPolicy", {"obs_type": "entities"}),
        ("CnnPolicy", {"obs_type": "rgb", "obs_size": (48, 64)}),
    ],
)
def test_ppo_collects_episodes_and_trains(policy, options):
    envs = vec_env.VecMonitor(SpelunkyVecEnv(ENV_ID, 4, max_episode_steps=10, **options))
    model = sb3.PPO(policy, envs, n_steps=16, n_epochs=1, seed=0).learn(128)
    assert [episode["l"] for episode in model.ep_info_buffer] == [10] * 12
