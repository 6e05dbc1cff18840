// For any input, the readers of name maps, baselines, claims, layouts and saved worlds succeed or throw their
// documented exception.

#include <cstdint>
#include <stdexcept>

#include "claims/claim.hpp"
#include "compare/name_map.hpp"
#include "plumbline/world.hpp"
#include "support/error.hpp"
#include "tests/fuzzers/memory_file.hpp"
#include "verify/baseline.hpp"

namespace {

template <typename ExpectedError, typename Read>
void fuzz_reader(Read read) {
    try {
        read();
    } catch (const ExpectedError&) {
        return;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace plumbline;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::filesystem::path file = write_memory_file(bytes);
    fuzz_reader<InputError>([&] { return NameMap(file); });
    fuzz_reader<InputError>([&] { return Baseline(file); });
    fuzz_reader<InputError>([&] { return read_claims({&file, 1}); });
    fuzz_reader<std::invalid_argument>([&] { return Layouts::from_bytes(bytes); });
    fuzz_reader<std::invalid_argument>([&] { return World::load(std::as_bytes(std::span{bytes})); });
    return 0;
}
