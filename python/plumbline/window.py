"""The window of `render_mode="human"`."""

from typing import Any

import gymnasium
from numpy.typing import NDArray

try:
    import pygame
except ImportError as error:
    raise gymnasium.error.DependencyNotInstalled(
        'render_mode="human" needs pygame-ce; install Plumbline with the extra [play]'
    ) from error

_SCALE = 3


class Window:
    """Shows frames, at most `frame_rate` in each second. It opens on the first frame."""

    def __init__(self, frame_rate: float) -> None:
        self._frame_rate = frame_rate
        self._clock: pygame.time.Clock | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Window, (self._frame_rate,)

    def show_frame(self, frame: NDArray[Any]) -> None:
        height, width, _ = frame.shape
        size = (width * _SCALE, height * _SCALE)
        pygame.display.init()
        screen = pygame.display.get_surface() or pygame.display.set_mode(size)
        if self._clock is None:
            pygame.display.set_caption("Plumbline")
            self._clock = pygame.time.Clock()
        screen.blit(pygame.transform.scale(pygame.image.frombuffer(frame.data, (width, height), "RGB"), size))
        pygame.event.pump()
        pygame.display.flip()
        self._clock.tick(self._frame_rate)

    def close(self) -> None:
        if self._clock is not None:
            self._clock = None
            pygame.display.quit()
