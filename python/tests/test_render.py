import gymnasium
import numpy as np
import pygame
import pytest
from helpers import ENV_ID

from plumbline import Button, Renderer, World, observation, play, scenario_buttons


def test_renders_text_and_pixels():
    text, pixels = (gymnasium.make(ENV_ID, render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset(seed=1), pixels.reset(seed=1)
    assert text.render().count("@") == 1
    assert (pixels.render().shape, pixels.render().dtype) == ((240, 320, 3), np.uint8)
    assert (pixels.render() == Renderer(False).render(pixels.unwrapped.world())).all()


def test_says_that_it_renders_hit_shapes(caplog):
    observation._warn_of_hit_shapes.cache_clear()
    envs = gymnasium.make_vec(ENV_ID, 2, render_mode="rgb_array")
    envs.reset(seed=1)
    first, second = envs.render()
    assert (first != second).any()
    assert "hit shapes" in caplog.text


def test_renders_the_art_of_the_game(game):
    env = gymnasium.make(ENV_ID, render_mode="rgb_array", game=game)
    env.reset(seed=1)
    art, hit_shapes, world = Renderer(game), Renderer(False), env.unwrapped.world()
    assert art.has_game_art and not hit_shapes.has_game_art
    assert np.array_equal(env.render(), art.render(world))
    assert not np.array_equal(env.render(), hit_shapes.render(world))


def test_own_rooms_render_with_the_art_of_the_game(game):
    env = gymnasium.make(ENV_ID, obs_type="rgb", art=game)
    pixels, info = env.reset(seed=1)
    assert info["rooms"] == "own"
    assert np.array_equal(pixels, Renderer(game).render(env.unwrapped.world()))


@pytest.mark.parametrize(
    "options", [{"render_mode": "ansi"}, {"render_mode": "rgb_array", "obs_type": "rgb"}]
)
def test_editing_an_observation_does_not_change_the_frame(options):
    env = gymnasium.make(ENV_ID, **options)
    result, _ = env.reset(seed=1)
    expected = np.copy(env.render())
    (result["grid"] if isinstance(result, dict) else result).fill(0)
    assert np.array_equal(env.render(), expected)


@pytest.mark.parametrize(("frame_skip", "expected"), [(1, 30), (3, 10), (4, 7.5)])
def test_frame_rate_follows_frame_skip(frame_skip, expected):
    for make in (gymnasium.make, gymnasium.make_vec):
        assert make(ENV_ID, frame_skip=frame_skip).metadata["render_fps"] == expected


def test_human_mode_shows_each_step():
    with gymnasium.make(ENV_ID, render_mode="human", obs_type="rgb") as env:
        env.reset(seed=1)
        pixels = env.step(2)[0]
        shown = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
        assert np.array_equal(shown[::3, ::3], pixels)
    assert not pygame.display.get_init()


def test_keyboard_play_saves_a_scenario(tmp_path, monkeypatch):
    def make_events(event_type, *keys):
        return [pygame.event.Event(event_type, key=key) for key in keys]

    events_by_step = iter(
        [
            make_events(pygame.KEYDOWN, pygame.K_RIGHT, pygame.K_RSHIFT),
            make_events(pygame.KEYDOWN, pygame.K_z) + make_events(pygame.KEYUP, pygame.K_z),
            make_events(pygame.KEYUP, pygame.K_RSHIFT),
            make_events(pygame.KEYDOWN, pygame.K_ESCAPE),
        ]
    )
    monkeypatch.setattr(pygame.event, "get", lambda: next(events_by_step))
    path = tmp_path / "run.json"
    play.main([str(path), "--level", "3", "--seed", "7"])
    running = Button.RIGHT | Button.RUN
    assert scenario_buttons(path) == [running, running | Button.JUMP, Button.RIGHT]
    assert World.from_scenario(path, play=False).hash() == World.generated(3, seed=7).hash()
    with pytest.raises(SystemExit):
        play.main([str(path)])
    assert len(scenario_buttons(path)) == 3
