"""Steps an environment of the installed package, and checks that a C++ exception reaches Python."""

import gymnasium

import plumbline

environment = gymnasium.make("plumbline/Spelunky-v0")
first_observation, _ = environment.reset(seed=1)
for _ in range(30):
    environment.step(environment.action_space.sample())
observation, _ = environment.reset(seed=1)
assert observation["grid"].any()
assert (observation["grid"] == first_observation["grid"]).all()

try:
    plumbline.World.load(b"corrupt")
except ValueError as error:
    print("Corrupt data raises ValueError:", error)
else:
    raise AssertionError("World.load accepted corrupt data")
