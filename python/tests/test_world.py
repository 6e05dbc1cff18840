import copy
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import plumbline
from plumbline import Button, Ground, Outcome, World

ROOT = Path(__file__).parents[2]
CORRIDOR = ["100000@000001", "1111111111111"]


def advance_world(world, buttons, step_count):
    for _ in range(step_count):
        world.step(buttons)
    return world


def test_step_matches_cpp_library():
    assert advance_world(World.custom(CORRIDOR, seed=7), Button.RIGHT, 30).player()["x"] == 203


@pytest.mark.parametrize(
    "duplicate", [World.copy, copy.copy, copy.deepcopy, lambda w: pickle.loads(pickle.dumps(w))]
)
def test_copy_is_independent_snapshot(duplicate):
    world = advance_world(World.generated(3, seed=5), Button.RIGHT, 20)
    snapshot = duplicate(world)
    initial_hash = world.hash()
    assert advance_world(world, Button.BOMB, 200).hash() != initial_hash == snapshot.hash()
    assert advance_world(snapshot, Button.BOMB, 200).hash() == world.hash()


def test_restores_in_place():
    world = World.generated(seed=1)
    snapshot = world.copy()
    advance_world(world, Button.LEFT, 9).restore(snapshot)
    assert world.hash() == snapshot.hash()


def test_scenario_final_rng_matches_golden():
    path = ROOT / "scenarios/water/drain.json"
    golden = json.loads((ROOT / "golden/water/drain.json").read_text())
    rng = [step["rng"] for step in golden["steps"] if "rng" in step][-1]
    stepped_world = World.from_scenario(path, play=False)
    for buttons in plumbline.scenario_buttons(path):
        stepped_world.step(buttons)
    assert World.from_scenario(path).state()["rng"] == stepped_world.state()["rng"] == rng


def test_reads_instances_things_and_terrain():
    world = World.custom(["10@0b1", "111w11"], bombs=np.int64(9), equipment=["cape"])
    assert [plumbline.OBJECTS[index] for index in world.instances("oEnemy")["object"]] == ["oBat"]
    assert set(world.things()["serial"]) < set(world.instances()["serial"])
    assert list(world.terrain()[2, 3:5]) == [Ground.SOLID, Ground.WATER]
    assert (world.state()["bombs"], world.state()["equipment"]) == (9, ["cape"])


def test_has_no_terrain_between_levels():
    world = advance_world(World.custom(["@X", "11"], player={"x": 40, "y": 24}), Button.UP, 50)
    assert (world.outcome, world.terrain().size, len(world.instances())) == (Outcome.BETWEEN_LEVELS, 0, 0)


def test_reports_layout_origin():
    assert "rooms=own" in repr(World.generated())
    assert World.custom(CORRIDOR).rooms == "given"


def test_reads_layouts_from_game(game, monkeypatch):
    assert World.generated(game=game).rooms == "game"
    monkeypatch.setenv("SPELUNKY_EXE", game)
    assert (World.generated().rooms, World.generated(game=False).rooms) == ("game", "own")


def test_pickle_on_game_rooms_omits_layouts(game):
    world = advance_world(World.generated(2, seed=3, game=game), Button.RIGHT, 20)
    pickled = pickle.dumps(world)
    # A stored room layout is 80 printable characters, as in the pickle of a world on edited layouts.
    layout_pattern = re.compile(rb"[ -~]{80}")
    edited_world = World.from_scenario(ROOT / "scenarios/generation/forest-dark.json")
    assert layout_pattern.search(pickle.dumps(edited_world))
    assert not layout_pattern.search(pickled.replace(bytes(Path(game).absolute()), b""))
    loaded = pickle.loads(pickled)
    assert (loaded.rooms, loaded.hash()) == ("game", world.hash())
    assert advance_world(loaded, Button.BOMB, 200).hash() == advance_world(world, Button.BOMB, 200).hash()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: World.generated(17), "level"),
        (lambda: World.generated(lives=3), '"lives"'),
        (lambda: World.generated(seed=2**40), "seed"),
        (lambda: World.generated(steps=5), "steps"),
        (lambda: World.generated(5, generate={"flooded": True}), "keys of generate"),
        (lambda: World.generated(game=True), "game"),
        (lambda: World.generated(game=__file__), "not the unmodified"),
        (lambda: World.custom(["@9"]), "level"),
        (lambda: World.custom(CORRIDOR).step(-1), "buttons"),
        (lambda: World.custom(CORRIDOR).instances("oBta"), "oBta"),
        (lambda: World.from_scenario("nowhere.json"), "nowhere.json"),
        (lambda: World.load(World.custom(CORRIDOR).save()[:-9]), "damaged"),
    ],
)
def test_error_names_invalid_argument(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_plays_raw_events_from_boot(tmp_path):
    scenario = {
        "seed": 7,
        "steps": 2,
        "boot": {"keys": {"attack": "Q"}},
        "rooms": {},
        "events": ["1 press Q"],
    }
    path = tmp_path / "boot.json"
    path.write_text(json.dumps({"format": "plumbline-scenario/1", **scenario}))
    world = World.boot(game=False, seed=7, keys={"attack": "Q"})
    world.step_with_events([])
    idle_world = world.copy()
    idle_world.step_with_events([])
    assert world.step_with_events(["press Q"]) == Outcome.ON_SCREEN
    assert world.hash() == World.from_scenario(path).hash() != idle_world.hash()
    assert plumbline.scenario_buttons(path) == [0, Button.ATTACK]
    with pytest.raises(ValueError, match="use press and release"):
        world.step_with_events(["hold Q 2"])
