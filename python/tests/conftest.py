import os
import signal

import pytest

GAME = os.environ.pop("SPELUNKY_EXE", None)
os.environ["SDL_VIDEODRIVER"] = "dummy"
# A shell's background job inherits an ignored SIGINT, which the tests of Ctrl-C would wait for forever.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def game():
    if not GAME:
        pytest.skip("SPELUNKY_EXE is not set")
    return GAME
