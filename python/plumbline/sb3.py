"""An adapter for Stable-Baselines3, which must be installed separately."""

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from .vector_env import SpelunkyVectorEnv
from .vector_info import Info

type Indices = int | Iterable[int] | None


def _split_info(info: Info, size: int) -> list[Info]:
    """Returns the `info` of each environment."""
    infos: list[Info] = [{} for _ in range(size)]
    for key, values in info.items():
        if not key.startswith("_"):
            items = _split_info(values, size) if isinstance(values, dict) else values.tolist()
            for index in info[f"_{key}"].nonzero()[0].tolist():
                infos[index][key] = items[index]
    return infos


class SpelunkyVecEnv(VecEnv):
    """The native vector environment as a `VecEnv`. The arguments are those of `gymnasium.make_vec`."""

    def __init__(self, env_id: str = "plumbline/Spelunky-v0", num_envs: int = 1, **options: Any) -> None:
        envs = gymnasium.make_vec(env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
        if not isinstance(envs, SpelunkyVectorEnv):
            raise ValueError(f"env_id: expected a Plumbline environment, got {env_id!r}")
        self.envs = envs
        self._actions: NDArray[Any] | None = None
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata["render_fps"]

    def reset(self) -> Any:
        keys = set().union(*self._options)
        options = {key: [env_options.get(key) for env_options in self._options] for key in keys}
        observations, info = self.envs.reset(seed=self._seeds, options=options)
        self.reset_infos = _split_info(info, self.num_envs)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, NDArray[Any], NDArray[Any], list[Info]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        infos = _split_info(info, self.num_envs)
        for index, is_time_limit in enumerate((truncated & ~terminated).tolist()):
            if "final_info" in infos[index]:
                self.reset_infos[index] = reset_info = infos[index]
                infos[index] = {
                    **reset_info.pop("final_info"),
                    "terminal_observation": reset_info.pop("final_obs"),
                }
            infos[index]["TimeLimit.truncated"] = is_time_limit
        return observations, rewards.astype(np.float32), terminated | truncated, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> Sequence[Any]:
        return self.envs.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        name = f"single_{attr_name}" if attr_name in ("observation_space", "action_space") else attr_name
        return [getattr(self.envs, name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise NotImplementedError("the environments of a native batch have no attributes of their own")

    def env_method(
        self, method_name: str, *method_args: Any, indices: Indices = None, **method_kwargs: Any
    ) -> list[Any]:
        """Calls a method that takes an environment's index, such as `world` or `save_scenario`."""
        if method_name not in ("world", "snapshot", "solve", "save_scenario"):
            raise NotImplementedError(f"method_name: {method_name!r} is not available for one environment")
        method = getattr(self.envs, method_name)
        return [method(index, *method_args, **method_kwargs) for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type[Any], indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
