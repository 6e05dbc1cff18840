#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cctype>
#include <format>
#include <ranges>
#include <utility>

#include "binding.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/scenario/events.hpp"
#include "formats/scenario/game_layouts.hpp"
#include "support/catalogue_names.hpp"

namespace plumbline::python {
namespace {

using namespace nb::literals;

std::string to_upper_case(std::string_view name) {
    std::string result(name);
    for (char& letter : result) letter = static_cast<char>(std::toupper(letter));
    return result;
}

template <class Enum, class... Traits>
void bind_enum(nb::module_& module, const char* name, std::span<const std::string_view> names,
               Traits... traits) {
    nb::enum_<Enum> python_enum(module, name, nb::is_arithmetic(), traits...);
    for (unsigned index = 0; index < names.size(); ++index)
        python_enum.value(to_upper_case(names[index]).c_str(),
                          static_cast<Enum>(sizeof...(traits) > 0 ? 1U << index : index));
}

template <class Id>
nb::tuple list_names(std::size_t count) {
    nb::list names;
    for (std::size_t index = 0; index < count; ++index) names.append(name_of(static_cast<Id>(index)));
    return nb::tuple(names);
}

enum class ButtonFlag : std::uint16_t {};

void bind_tables(nb::module_& module) {
    bind_enum<ButtonFlag>(module, "Button", button_names, nb::is_flag());
    bind_enum<Ground>(module, "Ground", ground_bit_names, nb::is_flag());
    bind_enum<StepOutcome>(module, "Outcome", outcome_names);
    module.attr("OBJECTS") = list_names<Object>(object_count());
    module.attr("SPRITES") = list_names<Sprite>(sprite_count());

    std::vector<DtypeField> instance_fields{{"serial", "u4", offsetof(InstanceState, serial)},
                                            {"object", "u2", offsetof(InstanceState, object)},
                                            {"sprite", "u2", offsetof(InstanceState, sprite)},
                                            {"present", "u4", offsetof(InstanceState, present)}};
    for (std::size_t index = 0; index < field_names.size(); ++index)
        instance_fields.push_back(
            {field_names[index], "f8", offsetof(InstanceState, values) + index * sizeof(double)});
    module.attr("INSTANCE") = make_dtype(instance_fields, sizeof(InstanceState));
    constexpr auto entity_fields =
        std::to_array<DtypeField>({{"serial", "u4", offsetof(MovingThing, serial)},
                                   {"object", "u2", offsetof(MovingThing, object)},
                                   {"sprite", "u2", offsetof(MovingThing, sprite)},
                                   {"x", "f8", offsetof(MovingThing, x)},
                                   {"y", "f8", offsetof(MovingThing, y)},
                                   {"xVel", "f8", offsetof(MovingThing, x_vel)},
                                   {"yVel", "f8", offsetof(MovingThing, y_vel)},
                                   {"held", "?", offsetof(MovingThing, held)},
                                   {"buried", "?", offsetof(MovingThing, buried)}});
    module.attr("THING") = make_dtype(entity_fields, sizeof(MovingThing));
}

World construct_world(const char* caller, const char* key, const nb::handle& level, const GameArgument& game,
                      const nb::kwargs& setup) {
    if (setup.contains("steps") || setup.contains("inputs"))
        throw std::invalid_argument(
            std::format("{} does not accept steps or inputs; call step instead", caller));
    if (setup.contains(key))
        throw std::invalid_argument(std::format("{}: pass the keys of {} as keyword arguments", caller, key));
    nb::dict keys;
    keys.update(setup);
    keys[key] = level;
    const PlayOptions options = make_play_options(game);
    return make_world(parse_scenario_keys(caller, keys, options), options);
}

World generate_world(const nb::handle& level, const GameArgument& game, const nb::kwargs& keys) {
    nb::dict generate;
    generate["level"] = level;
    for (const char* flag : {"flooded", "black_market", "dark_allowed", "city_of_gold", "after_moai"}) {
        if (keys.contains(flag)) generate[flag] = keys.attr("pop")(flag);
    }
    return construct_world("World.generated", "generate", generate, game, keys);
}

World boot_world(const GameArgument& game, const nb::kwargs& keys) {
    nb::dict boot;
    for (const char* key : {"high_scores", "settings", "keys", "files"}) {
        if (keys.contains(key)) boot[key] = keys.attr("pop")(key);
    }
    if (keys.contains("events"))
        throw std::invalid_argument("World.boot does not accept events; call step_with_events instead");
    return construct_world("World.boot", "boot", boot, game, keys);
}

StepOutcome step_with_event_texts(World& world, const std::vector<std::string>& texts) {
    std::vector<InputEvent> events;
    for (const std::string& text : texts) {
        std::vector<TimedEvent> parsed;
        parse_event_line("0 " + text, parsed);
        if (parsed.size() != 1)
            throw std::invalid_argument("events: hold spans several steps; use press and release");
        events.push_back(parsed.front().event);
    }
    return world.step_with_events(events);
}

std::string_view get_layout_origin(const World& world) {
    constexpr std::array<std::string_view, 3> origins{"own", "game", "edited"};
    return world.layouts() ? origins.at(static_cast<std::size_t>(world.layouts()->origin())) : "given";
}

nb::dict make_state_dict(const World& world) {
    nb::dict state;
    const WorldState counters = world.state();
    for (std::size_t index = 0; index < counters.values.size(); ++index)
        state[nb::cast(world_field_names[index])] = static_cast<std::int64_t>(counters.values[index]);
    const RunState run = world.run();
    state["level"] = run.level;
    state["arrows"] = run.arrows;
    state["wanted"] = run.wanted;
    state["favor"] = run.favor;
    state["murderer"] = run.murderer;
    state["dark"] = run.dark;
    state["holding"] = run.holding ? nb::cast(name_of(*run.holding)) : nb::none();
    nb::list equipment;
    for (std::size_t index = 0; index < equipment_table.size(); ++index) {
        if ((run.equipment >> index & 1U) != 0) equipment.append(equipment_table[index].name);
    }
    state["equipment"] = equipment;
    return state;
}

nb::object copy_terrain(const World& world) {
    const Terrain terrain = world.terrain();
    const auto row_count = static_cast<std::size_t>(terrain.rows),
               column_count = static_cast<std::size_t>(terrain.columns);
    const nb::ndarray<nb::numpy, std::uint16_t> cells(const_cast<GroundCell*>(terrain.cells),
                                                      {row_count, column_count}, {}, {terrain.stride, 1});
    return nb::cast(cells, nb::rv_policy::copy);
}

Buttons to_buttons(std::int64_t bits) {
    if (bits < 0 || bits >> button_names.size() != 0)
        throw std::invalid_argument(std::format("buttons: {} is not a combination of Button flags", bits));
    return Buttons::from_bits(static_cast<unsigned>(bits));
}

World load_world(const nb::bytes& saved, const std::optional<std::filesystem::path>& game = {}) {
    return World::load({static_cast<const std::byte*>(saved.data()), saved.size()},
                       [&](const std::filesystem::path& saved_path) {
                           return load_game_layouts(game.value_or(saved_path));
                       });
}
nb::bytes save_world(const World& world) { return copy_bytes<nb::bytes>(world.save()); }

}  // namespace

void bind_world(nb::module_& module) {
    bind_tables(module);
    const auto to_records = [from_buffer = nb::object(nb::module_::import_("numpy").attr("frombuffer"))](
                                const auto& items, const nb::object& dtype) {
        return from_buffer(copy_bytes<nb::bytearray>(items), dtype);
    };
    const nb::object instance_dtype = module.attr("INSTANCE"), entity_dtype = module.attr("THING");
    const auto copy_world = [](const World& world) { return world; };
    const auto game_argument = "game"_a = nb::none();

    nb::class_<World>(module, "World", nb::sig("@typing.final\nclass World()"),
                      "A run of the game. A copy is a snapshot that includes the random number generator.")
        .def_static(
            "custom",
            [](const nb::handle& level, const nb::kwargs& setup) {
                return construct_world("World.custom", "level", level, false, setup);
            },
            "level"_a, "setup"_a,
            nb::sig("def custom(level: collections.abc.Sequence[str], **setup: typing.Any) -> World"),
            "Loads rows of level editor tiles. `setup` takes scenario keys, such as `seed`.")
        .def_static(
            "generated", generate_world, "level"_a = 1, nb::kw_only(), game_argument, "setup"_a,
            nb::sig("def generated(level: int = 1, *, game: _Game = None, **setup: typing.Any) -> World"),
            "Starts a run. `setup` takes scenario keys, and the keys of `generate`, such as `flooded`.")
        .def_static("boot", boot_world, nb::kw_only(), game_argument, "setup"_a,
                    nb::sig("def boot(*, game: _Game = None, **setup: typing.Any) -> World"),
                    "Starts the program. `setup` takes `seed`, `rooms` and the keys of a scenario's `boot`.")
        .def_static(
            "from_scenario",
            [](const std::filesystem::path& path, const GameArgument& game, bool should_play) {
                return should_play ? play_scenario(read_scenario(path), make_play_options(game))
                                   : make_world(read_scenario(path), make_play_options(game));
            },
            "path"_a, nb::kw_only(), game_argument, "play"_a = true,
            nb::sig("def from_scenario(path: _Path, *, game: _Game = None, play: bool = True) -> World"),
            "Returns the world after the scenario's last step, or at its start if `play` is False.")
        .def_static("load", load_world, "saved"_a, nb::kw_only(), game_argument,
                    nb::sig("def load(saved: bytes, *, game: _Path | None = None) -> World"),
                    "Loads the result of `save`. `game` overrides the saved path of Spelunky.exe.")
        .def("save", save_world, nb::lock_self(),
             "Returns bytes that only the same build of the engine can load.")
        .def("__getstate__", save_world, nb::lock_self())
        .def("__setstate__",
             [](World& world, const nb::bytes& saved) { new (&world) World(load_world(saved)); })
        .def(
            "step", [](World& world, std::int64_t buttons) { return world.step(to_buttons(buttons)); },
            nb::lock_self(), "buttons"_a = 0, "Plays 1/30 s with `buttons` held down.")
        .def("step_with_events", step_with_event_texts, nb::lock_self(), "events"_a,
             "Applies raw events such as 'press X' in order, and plays 1/30 s. Only for a run from boot.")
        .def("copy", copy_world, nb::lock_self())
        .def("__copy__", copy_world, nb::lock_self())
        .def(
            "__deepcopy__", [](const World& world, const nb::handle& /*memo*/) { return world; },
            nb::lock_self())
        .def(
            "restore", [](World& world, const World& snapshot) { world = snapshot; }, nb::lock_self(),
            "snapshot"_a.lock(), "Overwrites this world with `snapshot`, reusing its memory.")
        .def("hash", &World::hash, nb::lock_self())
        .def_prop_ro("outcome", &World::outcome, nb::lock_self())
        .def_prop_ro("over", &World::over, nb::lock_self())
        .def_prop_ro("room", &World::room, nb::lock_self())
        .def_prop_ro("rooms", get_layout_origin, nb::lock_self(),
                     nb::sig("def rooms(self) -> typing.Literal['own', 'game', 'edited', 'given']"),
                     "The origin of the room layouts. It is 'given' for a custom level.")
        .def("state", make_state_dict, nb::lock_self(), nb::sig("def state(self) -> dict[str, typing.Any]"))
        .def("terrain", copy_terrain, nb::lock_self(),
             nb::sig("def terrain(self) -> numpy.typing.NDArray[numpy.uint16]"),
             "Returns `Ground` flags by row and column.")
        .def(
            "player",
            [=](const World& world) {
                return nb::object(to_records(std::array{world.player()}, instance_dtype)[nb::int_(0)]);
            },
            nb::lock_self(), nb::sig("def player(self) -> numpy.void"),
            "Returns the player's `INSTANCE` record.")
        .def(
            "instances",
            [=](const World& world, const std::optional<std::string>& family) {
                if (!family) return to_records(world.instances(), instance_dtype);
                std::vector<InstanceState> instances;
                world.instances_of(parse_object_name(*family), instances);
                std::ranges::sort(instances, {}, &InstanceState::serial);
                return to_records(instances, instance_dtype);
            },
            nb::lock_self(), "family"_a = nb::none(),
            nb::sig("def instances(self, family: str | None = None) -> numpy.typing.NDArray[numpy.void]"),
            "Returns `INSTANCE` records in order of creation.")
        .def(
            "things",
            [=](const World& world) {
                std::vector<MovingThing> entities;
                world.things(entities);
                return to_records(entities, entity_dtype);
            },
            nb::lock_self(), nb::sig("def things(self) -> numpy.typing.NDArray[numpy.void]"),
            "Returns a `THING` record for each active instance that can move.")
        .def(
            "__repr__",
            [](const World& world) {
                return std::format("<plumbline.World level={} outcome={} rooms={}>", world.run().level,
                                   outcome_names.at(std::to_underlying(world.outcome())),
                                   get_layout_origin(world));
            },
            nb::lock_self());

    module.def(
        "scenario_buttons",
        [](const std::filesystem::path& path) {
            return make_button_timeline(read_scenario(path)) | std::views::transform(&Buttons::bits) |
                   std::ranges::to<std::vector>();
        },
        "path"_a, nb::sig("def scenario_buttons(path: _Path) -> list[int]"),
        "Returns the buttons that are held down on each step of a scenario.");
}

}  // namespace plumbline::python
