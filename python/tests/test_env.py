import pickle
import signal

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from helpers import (
    CLASSIC_ID,
    ENV_ID,
    ROOT,
    UP,
    make_failing_start,
    make_scenario_env,
    sample_held_actions,
    step_until_done,
)

from plumbline import GROUND_NAMES, THING_NAMES, Button, Outcome, World


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"actions": "buttons", "level": range(1, 17), "frame_skip": 4},
        {"obs_type": "entities"},
        {"obs_type": "rgb", "obs_size": (60, 80)},
        {"obs_type": "grayscale"},
    ],
)
@pytest.mark.filterwarnings("error")
def test_passes_check_env(options):
    check_env(gymnasium.make(ENV_ID, **options).unwrapped)


def test_samples_only_configured_levels_and_seeds():
    env = gymnasium.make(ENV_ID, level=[2, 9], seeds=range(100, 103))
    infos = [env.reset(seed=seed)[1] for seed in range(40)]
    assert {(info["level"], info["seed"]) for info in infos} == {
        (a, b) for a in (2, 9) for b in (100, 101, 102)
    }
    assert infos[0]["rooms"] == "own"
    env.reset(options={"level": 5, "seed": 77})
    assert env.unwrapped.world().hash() == World.generated(5, seed=77).hash()


def test_exit_terminates_episode(tmp_path):
    env = make_scenario_env(tmp_path, {"level": ["@X", "11"], "player": {"x": 40, "y": 24}})
    _, reward, terminated, _, info = step_until_done(env, [UP] * 99)
    assert (reward, terminated, info["reward_exit"], info["outcome"]) == (1, True, 1, Outcome.BETWEEN_LEVELS)


def test_whole_run_continues_after_exit(tmp_path):
    door = World.generated(1, seed=1).instances("oExit")[0]
    start = {"generate": {"level": 1}, "rooms": {}, "player": {"x": door["x"] + 8, "y": door["y"] + 8}}
    _, _, terminated, _, info = step_until_done(make_scenario_env(tmp_path, start, whole_run=True), [UP] * 60)
    assert (terminated, info["level"]) == (False, 2)


def test_death_terminates_and_step_limit_truncates(tmp_path):
    _, _, terminated, _, info = step_until_done(make_scenario_env(tmp_path, {"level": ["@", "l"]}), [0] * 99)
    assert (terminated, info["reward_death"], info["outcome"]) == (True, -1, Outcome.DEAD)
    assert step_until_done(make_scenario_env(tmp_path, {"level": ["@", "1"]}, max_episode_steps=5), [0] * 99)[
        2:4
    ] == (
        False,
        True,
    )


def test_original_game_failure_truncates_with_message(tmp_path):
    start = make_failing_start()
    _, _, terminated, truncated, info = step_until_done(make_scenario_env(tmp_path, start), [0])
    assert (terminated, truncated, info["failed"]) == (False, True, True)
    assert "the original game fails" in info["failure"]


@pytest.mark.parametrize(("see_all", "is_visible"), [(False, False), (True, True)])
def test_hides_buried_gem_unless_see_all(tmp_path, see_all, is_visible):
    start = {"level": ["@", "4"], "place": [{"object": "oDiamond", "x": 8, "y": 24}]}
    ground, entities = make_scenario_env(tmp_path, start, see_all=see_all).reset()[0]["grid"]
    assert ground[1, 0] == GROUND_NAMES.index("solid")
    assert (entities[1, 0] == THING_NAMES.index("treasure")) == is_visible


def test_observes_level_17():
    env = gymnasium.make(ENV_ID, scenario=ROOT / "scenarios/rules/exit-in-lair.json")
    env.reset()
    observation, _, terminated, _, info = env.step(0)
    assert (info["level"], terminated, env.unwrapped.world().state()["level"]) == (17, False, 17)
    assert observation in env.observation_space
    assert GROUND_NAMES.index("solid") in observation["grid"][0]
    assert THING_NAMES.index("player") in observation["grid"][1]


def test_saved_scenario_replays_episode(tmp_path):
    env = gymnasium.make(ENV_ID, level=6, frame_skip=3)
    env.reset(seed=4)
    step_until_done(env, sample_held_actions(100))
    env.unwrapped.save_scenario(tmp_path / "episode.json")
    assert World.from_scenario(tmp_path / "episode.json").hash() == env.unwrapped.world().hash()
    (tmp_path / "notes.json").write_text("mine")
    with pytest.raises(ValueError, match="notes"):
        env.unwrapped.save_scenario(tmp_path / "notes.json")


@pytest.mark.parametrize("shape", [(), (3,)])
def test_unpickled_env_steps_identically(shape):
    env = gymnasium.make_vec(ENV_ID, *shape, max_episode_steps=40) if shape else gymnasium.make(ENV_ID)
    env.reset(seed=2)
    env.step(sample_held_actions(5, *shape)[0])
    unpickled = pickle.loads(pickle.dumps(env))
    for action in sample_held_actions(100, *shape):
        assert data_equivalence(env.step(action), unpickled.step(action))


@pytest.mark.parametrize(
    "options",
    [
        {"level": 0},
        {"level": "mines"},
        {"seeds": []},
        {"frame_skip": 0},
        {"actions": "joystick"},
        {"threads": 0},
        {"num_envs": 10**9},
        {"max_episode_steps": -5},
        {"setup": {"lives": 3}},
        {"game": 3},
        {"levle": 3},
        {"setup": {"seed": 5}},
        {"setup": {"generate": {"level": 5}}},
        {"setup": {"generate": 5}},
        {"setup": {"steps": 5}},
        {"setup": {"inputs": ["0 jump"]}},
        {"whole_run": "no"},
        {"obs_type": "ram"},
        {"obs_size": (84, 84)},
        {"obs_size": 84, "obs_type": "rgb"},
        {"obs_size": (480, 640), "obs_type": "rgb"},
        {"see_all": True, "obs_type": "rgb"},
        {"art": 3},
        {"autoreset_mode": "never"},
    ],
)
def test_error_names_invalid_option(options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        gymnasium.make_vec(ENV_ID, **options)


@pytest.mark.parametrize("actions", [[0], [0, 99], [0, -1], [0.5, 1], [0, Button.UP], None, [[0, 0]]])
def test_rejects_invalid_actions(actions):
    envs = gymnasium.make_vec(ENV_ID, 2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="action"):
        envs.step(actions)


@pytest.mark.parametrize(
    ("action_type", "action"),
    [
        ("discrete", 16),
        ("discrete", -1),
        ("discrete", 2**64 - 1),
        ("discrete", 2**70),
        ("discrete", 1.0),
        ("discrete", Button.UP),
        ("buttons", Button.UP),
        ("buttons", [0.5] * 11),
        ("buttons", [np.nan] * 11),
        ("discrete", [0] * 11),
        ("buttons", 0),
        ("buttons", [0] * 10),
        ("buttons", [0] * 10 + [2]),
    ],
)
def test_invalid_action_leaves_world_unchanged(action_type, action):
    env = gymnasium.make(ENV_ID, actions=action_type).unwrapped
    env.reset(seed=0)
    initial_hash = env.world().hash()
    with pytest.raises(ValueError, match="action"):
        env.step(action)
    assert env.world().hash() == initial_hash


@pytest.mark.parametrize("dtype", ["i8", ">i8", "u1", "?", "f4"])
def test_button_flags_accept_any_dtype_and_layout(dtype):
    envs = gymnasium.make_vec(ENV_ID, len(Button), actions="buttons")
    envs.reset(seed=0)
    worlds = [envs.world(index) for index in range(len(Button))]
    for flags in np.random.default_rng(5).integers(2, size=(20, len(Button), len(Button))):
        envs.step(np.asfortranarray(flags, dtype))
        for world, row in zip(worlds, flags, strict=True):
            world.step(sum(button for button, flag in zip(Button, row, strict=True) if flag))
    assert [envs.world(index).hash() for index in range(len(Button))] == [world.hash() for world in worlds]


def test_step_requires_reset():
    with pytest.raises(RuntimeError, match="reset"):
        gymnasium.make_vec(ENV_ID, 2).step([0, 0])


def test_saving_a_scenario_keeps_the_signal_handlers(tmp_path):
    make_scenario_env(tmp_path, {"level": ["@", "1"]}).unwrapped.save_scenario(tmp_path / "episode.json")
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def test_own_rooms_ignore_the_environment_variable(monkeypatch):
    monkeypatch.setenv("SPELUNKY_EXE", "missing/Spelunky.exe")
    assert (
        gymnasium.make(ENV_ID, obs_type="rgb").unwrapped.rooms == gymnasium.make_vec(ENV_ID, 2).rooms == "own"
    )


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_classic_id_needs_the_game(make, monkeypatch, tmp_path):
    for options in ({}, {"game": False}):
        with pytest.raises(ValueError, match="SPELUNKY_EXE"):
            make(CLASSIC_ID, **options)
    monkeypatch.setenv("SPELUNKY_EXE", str(tmp_path / "missing.exe"))
    with pytest.raises(ValueError, match=r"missing\.exe"):
        make(CLASSIC_ID)


def test_classic_id_uses_only_the_rooms_of_the_game(game, monkeypatch):
    monkeypatch.setenv("SPELUNKY_EXE", game)
    envs = [gymnasium.make(ENV_ID), gymnasium.make(ENV_ID, game=game), gymnasium.make(CLASSIC_ID)]
    assert [env.reset()[1]["rooms"] for env in envs] == ["own", "game", "game"]
    assert len({env.spec.to_json() for env in envs}) == 3
    assert gymnasium.make_vec(CLASSIC_ID, 2).rooms == "game"
    with pytest.raises(ValueError, match="game's rooms"):
        gymnasium.make(CLASSIC_ID, setup={"rooms": {}})
    with pytest.raises(ValueError, match="rooms differ"):
        envs[2].unwrapped.restore(envs[0].unwrapped.world())


@pytest.mark.parametrize("shape", [(), (3,)])
def test_samples_levels_from_np_random(shape):
    env = gymnasium.make_vec(ENV_ID, *shape) if shape else gymnasium.make(ENV_ID)
    samples = []
    for seed in (5, 5, 6):
        env.np_random = np.random.Generator(np.random.MT19937(seed))
        samples.append([np.ravel(env.reset()[1]["seed"]).tolist() for _ in range(2)])
    assert samples[0] == samples[1] != samples[2]
    assert samples[0][0] != samples[0][1]


def test_failed_episode_saves_the_steps_before_the_failure(tmp_path):
    env = make_scenario_env(tmp_path, make_failing_start())
    assert env.step(0)[4]["failed"]
    env.unwrapped.save_scenario(tmp_path / "episode.json")
    env.reset()
    assert World.from_scenario(tmp_path / "episode.json").hash() == env.unwrapped.world().hash()
