"""The wheel installs the `plumbline` program, which finds its data outside the checkout."""

import subprocess
import sysconfig
from pathlib import Path

import gymnasium
from helpers import ENV_ID

import plumbline

PROGRAM = Path(sysconfig.get_path("scripts")) / "plumbline"


def run_program(directory, *arguments):
    return subprocess.run(
        [PROGRAM, *arguments], cwd=directory, check=True, capture_output=True, text=True
    ).stdout


def test_program_has_the_version_of_the_package(tmp_path):
    assert plumbline.__version__ in run_program(tmp_path, "--version")


def test_program_verifies_a_bundled_scenario(tmp_path):
    bundled_directory = PROGRAM.parents[1] / "share/plumbline"
    assert (bundled_directory / "scenarios/rules/exit-in-lair.json").is_file()
    assert "exit-in-lair" in run_program(tmp_path, "verify", "scenarios/rules/exit-in-lair.json")


def test_program_views_and_renders_an_episode(tmp_path):
    env = gymnasium.make(ENV_ID, frame_skip=5)
    env.reset(seed=1)
    env.step(2)
    env.unwrapped.save_scenario(tmp_path / "episode.json")
    run_program(tmp_path, "view", "episode.json", "-o", "episode.html")
    run_program(tmp_path, "render", "episode.json", "-o", "episode.gif")
    assert "<html" in (tmp_path / "episode.html").read_text()
    assert (tmp_path / "episode.gif").read_bytes().startswith(b"GIF8")
