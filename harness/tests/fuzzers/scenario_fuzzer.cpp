// For any input, the scenario, level, replay and clip readers return a scenario or throw InputError. A
// scenario has the same canonical text after a write and a read.

#include <cstdint>
#include <cstdlib>

#include "formats/import/import.hpp"
#include "support/error.hpp"

namespace plumbline {
namespace {

template <typename Read>
void fuzz_reader(Read read) {
    Scenario scenario;
    try {
        scenario = read();
    } catch (const InputError&) {
        return;
    }
    if (format_canonical_scenario(parse_scenario(format_scenario(scenario), "written.json")) !=
        format_canonical_scenario(scenario))
        std::abort();
}

}  // namespace
}  // namespace plumbline

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace plumbline;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    fuzz_reader([&] { return parse_scenario(text, "fuzzed.json"); });
    fuzz_reader([&] { return import_editor_level(text, "fuzzed.lvl").scenario; });
    fuzz_reader([&] { return import_clip(text, "fuzzed.toml").scenario; });
    fuzz_reader([&] { return import_replay(text, "fuzzed.txt").scenario; });
    return 0;
}
