import threading
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import jax
import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import ArrayConversion
from helpers import ENV_ID, make_failing_start, sample_held_actions, write_scenario

from plumbline import World


def assert_infos_equal(actual, expected):
    assert actual.keys() == expected.keys()
    for key in (key for key in expected if not key.startswith("_")):
        mask = expected[f"_{key}"]
        assert np.array_equal(actual[f"_{key}"], mask), key
        if key == "final_info":
            assert_infos_equal(actual[key], expected[key])
        elif key == "final_obs":
            assert data_equivalence(actual[key].tolist(), expected[key].tolist(), exact=True)
        else:
            assert actual[key][mask].tolist() == expected[key][mask].tolist(), key


def assert_outputs_equal(actual, expected):
    assert data_equivalence(actual[:-1], expected[:-1], exact=True)
    assert_infos_equal(actual[-1], expected[-1])


def make_native_and_sync(size, mode, threads=1, **options):
    return (
        gymnasium.make_vec(ENV_ID, size, threads=threads, autoreset_mode=mode, **options),
        gymnasium.make_vec(ENV_ID, size, "sync", {"autoreset_mode": mode}, **options),
    )


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("threads", "options"),
    [(1, {}), (2, {"obs_type": "entities"}), (5, {"obs_type": "rgb", "obs_size": (30, 40)})],
)
def test_equals_sync_vector_env(mode, threads, options):
    native, sync = make_native_and_sync(
        6, mode, threads, level=range(1, 17), max_episode_steps=60, frame_skip=4, **options
    )
    assert native.metadata["autoreset_mode"] == mode
    assert_outputs_equal(native.reset(seed=9), sync.reset(seed=9))
    end_counts = np.zeros(2)
    for actions in sample_held_actions(150, 6):
        actual = native.step(actions)
        assert_outputs_equal(actual, sync.step(actions))
        assert actual[0] in native.observation_space
        end_counts += np.sum(actual[2:4], axis=1)
        if mode == AutoresetMode.DISABLED and (mask := actual[2] | actual[3]).any():
            assert_outputs_equal(*(envs.reset(options={"reset_mask": mask}) for envs in (native, sync)))
    assert end_counts.all()


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_failure_equals_sync_vector_env(tmp_path, mode):
    native, sync = make_native_and_sync(2, mode, scenario=write_scenario(tmp_path, make_failing_start()))
    assert_outputs_equal(native.reset(seed=1), sync.reset(seed=1))
    for _ in range(3):
        assert_outputs_equal(native.step([0, 0]), sync.step([0, 0]))


def test_masked_seeding_leaves_other_generators_unchanged():
    native, sync = make_native_and_sync(2, AutoresetMode.NEXT_STEP)
    for seed, mask in ((1, [True, True]), (7, [False, True]), (None, [True, True])):
        assert_outputs_equal(
            *(envs.reset(seed=seed, options={"reset_mask": np.array(mask)}) for envs in (native, sync))
        )


def test_accepts_an_array_of_seeds():
    envs = gymnasium.make_vec(ENV_ID, 3)
    assert (
        envs.reset(seed=np.arange(4, 7))[1]["seed"].tolist()
        == envs.reset(seed=np.int64(4))[1]["seed"].tolist()
    )


def test_options_give_each_world_its_level():
    envs = gymnasium.make_vec(ENV_ID, 3)
    envs.reset(options={"seed": np.array([7, -8, 9]), "level": [1, 5, 9]})
    assert [envs.world(index).hash() for index in range(3)] == [
        World.generated(level, seed=seed).hash() for level, seed in ((1, 7), (5, -8), (9, 9))
    ]


@pytest.mark.parametrize(
    "options",
    [{"seed": [1, 2]}, {"level": [1, 1, 17]}, {"reset_mask": [0, 1, 2]}, {"world": 3}, {"seeds": 1}],
)
def test_invalid_reset_option_changes_no_world(options):
    envs = gymnasium.make_vec(ENV_ID, 3)
    envs.reset(seed=1)
    expected = envs.world(0).hash()
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        envs.reset(options=options)
    assert envs.world(0).hash() == expected


def test_minus_one_disables_the_step_limit(tmp_path):
    scenario = write_scenario(tmp_path, {"level": ["@", "1"]})
    for options, expected in (({}, True), ({"max_episode_steps": -1}, False)):
        envs = gymnasium.make_vec(ENV_ID, scenario=scenario, **options)
        envs.reset()
        assert any(envs.step([0])[3][0] for _ in range(10_000)) == expected


@pytest.mark.parametrize("target", [np, jax.numpy])
def test_array_conversion_keeps_the_objects_in_info(tmp_path, target):
    scenario = write_scenario(tmp_path, make_failing_start())
    envs = ArrayConversion(
        gymnasium.make_vec(ENV_ID, 2, scenario=scenario, autoreset_mode="SameStep"), np, target
    )
    assert envs.reset(seed=1)[1]["rooms"].tolist() == ["own", "own"]
    observations, *_, info = envs.step(target.zeros(2, int))
    assert "the original game fails" in info["final_info"]["failure"][1]
    assert type(info["final_obs"][0]["grid"]) is type(observations["grid"]) is type(target.zeros(1))


def test_close_ends_the_threads():
    def list_thread_ids():
        return {thread.id for thread in psutil.Process().threads()}

    initial_ids = list_thread_ids()
    envs = gymnasium.make_vec(ENV_ID, 4, threads=4)
    worker_ids = list_thread_ids() - initial_ids
    assert len(worker_ids) == 3
    envs.close()
    # The kernel may list a thread briefly after it has been joined.
    for _ in range(100):
        if worker_ids & list_thread_ids():
            threading.Event().wait(0.05)
    assert not worker_ids & list_thread_ids()


def test_python_threads_share_a_world():
    shared, expected = World.generated(1, seed=1), World.generated(1, seed=1)

    def step_and_copy(_):
        shared.step()
        return shared.copy().hash()

    with ThreadPoolExecutor(4) as executor:
        hashes = set(executor.map(step_and_copy, range(400)))
    expected_hashes = {(expected.step(), expected.hash())[1] for _ in range(400)}
    assert hashes <= expected_hashes
    assert shared.hash() == expected.hash()
