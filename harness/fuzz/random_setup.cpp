#include "fuzz/random_setup.hpp"

namespace plumbline::fuzz {

void randomize_supplies(Setup& setup, RandomGenerator& rng) {
    setup.life = rng.choose_element({1, 4, 4, 12, 40, 98, 99, 99});
    setup.bombs = rng.choose_element({0, 1, 4, 9, 9, 30, 99});
    setup.ropes = rng.choose_element({0, 1, 4, 4, 9});
}

void randomize_inventory(Setup& setup, bool generated, RandomGenerator& rng) {
    const int chance = rng.choose_element({0, 8, 8, 20, 50});
    for (const EquipmentInfo& item : equipment_table) setup.*item.worn = rng.next_bool(chance);
    if (generated && rng.next_bool(45)) setup.holding = rng.choose_element(carried_objects());
    setup.arrows = rng.choose_element({0, 0, 1, 6, 30});
    if (rng.next_bool(30)) randomize_shop_state(setup, rng);
    if (rng.next_bool(15)) randomize_favor(setup, rng);
}

void randomize_shop_state(Setup& setup, RandomGenerator& rng) {
    setup.money = rng.choose_element({0, 2'500, 9'000, 30'000, 200'000, 200'000});
    setup.wanted = rng.choose_element({0, 0, 0, 0, 0, 0, 0, 0, 1, 3});
    setup.murderer = rng.next_bool(7);
}

void randomize_favor(Setup& setup, RandomGenerator& rng) {
    const int threshold = rng.choose_element({-8, 0, 8, 16, 32, 48, 64});
    setup.favor = threshold + rng.choose_element({-9, -8, -4, -2, -1, 0, 1});
}

}  // namespace plumbline::fuzz
