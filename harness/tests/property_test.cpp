// Property tests. The seed is fixed for reproducibility; set RC_PARAMS="seed=7 max_success=9999" in the
// environment to test other inputs.

#include <gtest/gtest.h>
// RapidCheck uses std::aligned_storage, which C++23 deprecates.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop

#include <bit>
#include <cmath>
#include <cstdlib>

#include "compare/compare.hpp"
#include "formats/scenario/play.hpp"
#include "formats/trace/trace_file.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

template <typename Property>
void expect_property(Property property) {
    static std::string default_parameters = "RC_PARAMS=seed=1";
    if (std::getenv("RC_PARAMS") == nullptr) putenv(default_parameters.data());
    EXPECT_TRUE(rc::check(property));
}

int generate_index(std::size_t limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

/// Generates a count that grows with RapidCheck's size parameter, and shrinks after a failure.
int generate_count(int max_count) { return *rc::gen::inRange(0, max_count + 1); }

Value generate_number() {
    if (generate_index(2) == 0)
        return std::array{0.0, -0.0, 1e15, 1e16, 0x1p63, 1e22, 5e-324, 0.1, -3.0}.at(generate_index(9));
    const auto number =
        std::bit_cast<double>(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    return std::isfinite(number) ? number : 0.0;
}

Name generate_name() {
    return Name(std::array{"oBat", "", "a\"b\\", "]},\n", "é</script>"}.at(generate_index(5)));
}

void mutate_record(Record& record) {
    for (int count = generate_index(4); count > 0; --count) {
        const Name field = generate_index(4) == 0 ? generate_name()
                                                  : Name::from_index(generate_index(standard_fields.size()));
        record.set_field(field, is_name_field(field) ? generate_name() : generate_number());
    }
}

Deltas generate_deltas() {
    Deltas deltas(1 + generate_count(12));
    TraceState state;
    Record world;
    std::vector<Record> instances;
    Id next_id = 0;
    for (Delta& delta : deltas) {
        std::erase_if(instances, [](const Record& /*instance*/) { return generate_index(5) == 0; });
        for (int count = generate_count(3); count > 0; --count)
            instances.emplace_back(next_id++).set_field(fields::object, generate_name());
        mutate_record(world);
        for (Record& instance : instances) mutate_record(instance);
        compute_delta(state, world, instances, delta);
        state.apply_delta(delta);
    }
    return deltas;
}

Scenario generate_property_scenario() {
    // Use few tile types per level; otherwise nearly every level stops immediately as unmodelled.
    std::string palette = "00000022w";
    for (int count = 1 + generate_count(5); count > 0; --count)
        palette += editor_tiles()[generate_index(editor_tiles().size())].symbol;
    Scenario scenario;
    scenario.setup.seed = *rc::gen::arbitrary<std::int32_t>();
    scenario.setup.life = scenario.setup.bombs = scenario.setup.ropes = 1 + generate_index(99);
    scenario.setup.gloves = generate_index(2) == 0;
    scenario.setup.cape = generate_index(2) == 0;
    scenario.level.resize(1 + generate_count(level_rows - 1));
    const int column_count = 1 + generate_count(level_columns - 1);
    for (std::string& row : scenario.level)
        row = *rc::gen::container<std::string>(column_count, rc::gen::elementOf(palette));
    scenario.level[generate_index(scenario.level.size())][generate_index(column_count)] = '@';
    for (int count = generate_count(2); count > 0; --count) {
        scenario.setup.place.push_back({static_cast<Object>(generate_index(object_count())),
                                        generate_index(900) - 100.0, generate_index(700) - 100.0});
    }
    scenario.step_count = generate_count(600);
    for (int count = generate_count(120); count > 0; --count) {
        scenario.inputs.push_back({generate_index(600),
                                   static_cast<Button>(generate_index(button_names.size())),
                                   1 + generate_index(30)});
    }
    return scenario;
}

TEST(Property, TraceRoundTrips) {
    expect_property([] {
        const Deltas deltas = generate_deltas();
        MemorySource source(deltas);
        std::string text;
        write_trace_to_sink([&](std::string_view chunk) { text += chunk; }, {}, source);
        RC_LOG() << text;
        RC_ASSERT(std::ranges::equal(read_deltas(text), deltas));
    });
}

TEST(Property, ChangedValueIsReportedOnItsStep) {
    expect_property([] {
        const Deltas deltas = generate_deltas();
        Deltas changed = deltas;
        const int index = generate_index(deltas.size());
        auto& assignments =
            changed[index].*std::array{&Delta::world, &Delta::change, &Delta::spawn}.at(generate_index(3));
        RC_PRE(!assignments.empty());
        Value& value = assignments[generate_index(assignments.size())].value;
        value = value.is_name() ? Value(Name("other")) : Value(-value.get_number());

        MemorySource expected(deltas);
        MemorySource actual(changed);
        CompareOptions options;
        options.pairing = generate_index(2) == 0 ? Pairing::id : Pairing::order;
        RC_ASSERT(compare_traces(expected, actual, options).divergence.value().step == start_step + index);
    });
}

TEST(Property, PairingByPositionIgnoresOnlyIds) {
    expect_property([] {
        const Deltas deltas = generate_deltas();
        Deltas reversed = deltas;
        for (Delta& delta : reversed) {
            for (auto* assignments : {&delta.change, &delta.spawn}) {
                for (Assignment& assignment : *assignments) assignment.id = 1000 - assignment.id;
            }
            for (Id& id : delta.destroy) id = 1000 - id;
            delta.sort();
        }
        CompareOptions options;
        options.pairing = Pairing::position;
        const auto find_divergence = [&] {
            MemorySource expected(deltas), actual(reversed);
            return compare_traces(expected, actual, options).divergence;
        };
        RC_ASSERT(!find_divergence());

        const int index = generate_index(deltas.size());
        auto& assignments = generate_index(2) == 0 ? reversed[index].change : reversed[index].spawn;
        if (assignments.empty()) return;
        assignments[generate_index(assignments.size())].value = Name("other");
        RC_ASSERT(find_divergence().value().step == start_step + index);
    });
}

TEST(Property, ScenarioRoundTrips) {
    expect_property([] {
        const Scenario scenario = generate_property_scenario();
        RC_ASSERT(format_canonical_scenario(parse_scenario(format_scenario(scenario), "a.json")) ==
                  format_canonical_scenario(scenario));
    });
}

/// The engine builds deltas from its change tracking, so their sum must equal the engine's full state.
TEST(Property, DeltasReproduceEngineStateUnlessUnmodelled) {
    expect_property([] {
        const Scenario scenario = generate_property_scenario();
        RC_LOG() << format_scenario(scenario);
        try {
            EngineSource engine(scenario);
            TraceState state;
            for (Delta delta; engine.next(delta);) state.apply_delta(delta);
            const auto traced_instances = state.list_instances();
            const auto engine_instances = engine.get_world().instances();
            RC_ASSERT(traced_instances.size() == engine_instances.size());
            for (std::size_t index = 0; index < engine_instances.size(); ++index) {
                RC_ASSERT((*traced_instances[index])[fields::sprite].get_name().get_text() ==
                          name_of(engine_instances[index].sprite));
                for (std::size_t number = 0; number < field_names.size(); ++number) {
                    const auto field = static_cast<Field>(number);
                    const Value value =
                        engine_instances[index].has(field) ? Value(engine_instances[index][field]) : Value();
                    RC_ASSERT((*traced_instances[index])[get_field_name(field)].to_string() ==
                              value.to_string());
                    RC_ASSERT(std::isfinite(engine_instances[index][field]));
                }
            }
        } catch (const UnmodelledStepError& /*stop*/) {
            RC_TAG("stopped as not modelled");
        }
    });
}

}  // namespace
}  // namespace plumbline::testing
