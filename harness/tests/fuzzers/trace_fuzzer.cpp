// For any input, each trace reader returns a trace or throws InputError. The trace can be written as JSON and
// compared, and it round-trips if the native format can represent its values.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "compare/compare.hpp"
#include "compare/explain.hpp"
#include "formats/trace/port_trace.hpp"
#include "formats/trace/trace_file.hpp"
#include "report/json_report.hpp"
#include "support/error.hpp"
#include "tests/fuzzers/memory_file.hpp"

namespace plumbline {
namespace {

/// A port's trace may also hold NaN or infinity, or drop a field.
bool fits_native_format(const Delta& delta) {
    const auto is_representable = [](const Assignment& assignment) {
        return assignment.value.is_name() || std::isfinite(assignment.value.get_number());
    };
    return std::ranges::all_of(delta.world, is_representable) &&
           std::ranges::all_of(delta.change, is_representable) &&
           std::ranges::all_of(delta.spawn, is_representable);
}

template <typename Open>
void fuzz_reader(Open open) {
    Deltas deltas;
    try {
        deltas = collect_deltas(*open());
    } catch (const InputError&) {
        return;
    }
    std::string text;
    MemorySource source(deltas);
    write_trace_to_sink([&](std::string_view chunk) { text += chunk; }, {}, source);
    if (!nlohmann::json::accept(text)) std::abort();
    Deltas complete_deltas = deltas;  // The native format cannot represent an omitted step.
    for (Delta& delta : complete_deltas) delta.dump_level = DumpLevel::everything;
    if (std::ranges::all_of(deltas, fits_native_format) &&
        collect_deltas(*open_trace(write_memory_file(text))) != complete_deltas)
        std::abort();

    Deltas empty_deltas(deltas.size());
    if (deltas.size() > 1) empty_deltas.front() = deltas.front();
    MemorySource expected(deltas);
    MemorySource actual(empty_deltas);
    const Comparison comparison = compare_traces(expected, actual);
    explain_comparison(comparison);
    if (!nlohmann::json::accept(format_comparison_json(comparison, 10))) std::abort();
}

}  // namespace
}  // namespace plumbline

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace plumbline;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    fuzz_reader([&] { return open_trace(write_memory_file(bytes)); });
    fuzz_reader([&] { return open_port_trace(write_memory_file(bytes), automatic_first_frame); });
    return 0;
}
