#include <iostream>
#include <plumbline/world.hpp>

using namespace plumbline;

double x_after_a_second(World& world, Buttons buttons) {
    for (int step = 0; step < 30; ++step) world.step(buttons);
    return world.player()[Field::x];
}

int main() {
    const std::vector<std::string> level{"100000@000001", "1111111111111"};
    World world = World::custom(level, {.seed = 7});
    const World saved = world;  // A copy is a snapshot, random generator included.
    std::cout << "right: " << x_after_a_second(world, {Button::right}) << '\n';
    world = saved;  // Assigning restores it.
    std::cout << "left: " << x_after_a_second(world, {Button::left}) << '\n';
    world = saved;
    std::cout << "right again: " << x_after_a_second(world, {Button::right}) << '\n';
}
