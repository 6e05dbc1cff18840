import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from helpers import ENV_ID, sample_held_actions, step_until_done

from plumbline import ENTITY_NAMES, OBJECTS, SCALED_PLAYER_NAMES, TERRAIN_NAMES, Renderer, World, observe


def test_names_describe_the_entity_observation():
    world = World.custom(["@00", "111"], place=[{"object": "oSnake", "x": 48, "y": 16}], bombs=7)
    observation = observe(world, "entities")
    snake = dict(zip(ENTITY_NAMES, observation["entities"][1], strict=True))
    player = dict(zip(SCALED_PLAYER_NAMES, observation["player"], strict=True))
    terrain = dict(zip(TERRAIN_NAMES, observation["terrain"], strict=True))
    assert [OBJECTS[index] for index in observation["objects"][:2]] == ["oPlayer1", "oSnake"]
    assert (snake["is_enemy"], snake["x"], player["bombs"]) == pytest.approx((1, 0.2, 0.7), abs=0.01)
    assert terrain["solid"][7:9, 10].tolist() == [0, 1]


def test_dark_level_hides_distant_terrain():
    worlds = (World.generated(3, seed=seed, dark_allowed=True) for seed in range(200))
    world = next(world for world in worlds if world.state()["dark"])
    world.step()
    unseen = [
        observe(world, "entities", see_all=flag)["terrain"][TERRAIN_NAMES.index("unseen")]
        for flag in (False, True)
    ]
    assert unseen[0].sum() > unseen[1].sum()
    assert not unseen[0][7, 10]


def test_small_picture_is_the_area_mean_of_the_frame():
    world = World.generated(1, seed=3)
    frame = Renderer(False).render(world)
    assert np.array_equal(observe(world, "rgb"), frame)
    means = frame.reshape(60, 4, 160, 2, 3).mean(axis=(1, 3))
    assert np.abs(observe(world, "rgb", obs_size=(60, 160)) - means).max() <= 0.5
    assert np.abs(observe(world, "grayscale") - frame @ [0.299, 0.587, 0.114]).max() < 1


@pytest.mark.parametrize("obs_type", ["grid", "entities", "rgb", "grayscale"])
def test_restored_world_gives_the_same_observations(obs_type):
    source, target = (gymnasium.make(ENV_ID, obs_type=obs_type) for _ in range(2))
    source.reset(seed=1)
    expected = step_until_done(source, sample_held_actions(20))[0]
    world = source.unwrapped.world()
    assert data_equivalence(observe(world, obs_type), expected, exact=True)
    assert data_equivalence(target.unwrapped.observe(world), expected, exact=True)
    assert data_equivalence(target.reset(options={"world": world})[0], expected, exact=True)
    for action in sample_held_actions(20):
        assert data_equivalence(target.step(action)[0], source.step(action)[0], exact=True)


def test_snapshot_continues_in_one_slot(tmp_path):
    source, envs = gymnasium.make(ENV_ID), gymnasium.make_vec(ENV_ID, 3)
    source.reset(seed=1), envs.reset(seed=5)
    step_until_done(source, sample_held_actions(30))
    other_hash = envs.world(0).hash()
    _, info = envs.restore(1, pickle.loads(pickle.dumps(source.unwrapped.snapshot())))
    assert (info["_seed"].tolist(), envs.world(0).hash()) == ([False, True, False], other_hash)
    for action in sample_held_actions(30):
        assert envs.step([action] * 3)[1][1] == source.step(action)[1]
    envs.save_scenario(1, tmp_path / "episode.json")
    assert World.from_scenario(tmp_path / "episode.json").hash() == source.unwrapped.world().hash()


def test_restore_rejects_an_ended_world_and_saves_no_wrong_scenario(tmp_path):
    env, world = gymnasium.make(ENV_ID).unwrapped, World.custom(["@", "l"])
    env.restore(world)
    with pytest.raises(RuntimeError, match="restored world"):
        env.save_scenario(tmp_path / "episode.json")
    for _ in range(99):
        world.step()
    with pytest.raises(ValueError, match="alive"):
        env.restore(world)
