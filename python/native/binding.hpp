#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "env/observer.hpp"
#include "formats/scenario/play.hpp"

/// Conversions that the bindings share. The type aliases `_Arrays`, `_Path` and `_Game` in their `nb::sig`
/// signatures are defined in python/stub_patterns.txt.
///
/// In a free-threaded interpreter, each binding locks the mutable objects that it uses. A `Batch` has its own
/// lock.
namespace plumbline::python {

namespace nb = nanobind;

/// A path, `False` for Plumbline's own rooms, or `None` for `SPELUNKY_EXE` if that variable is set.
using GameArgument = std::optional<std::variant<bool, std::filesystem::path>>;
PlayOptions make_play_options(const GameArgument& game);

/// Parses `keys` like the keys of a scenario file. Error messages name `caller` instead of a file.
Scenario parse_scenario_keys(const char* caller, const nb::dict& keys, const PlayOptions& options);

struct DtypeField {
    std::string_view name;
    const char* format;
    std::size_t offset;
};
/// Returns the NumPy dtype of a struct of `item_size` bytes.
nb::object make_dtype(std::span<const DtypeField> fields, std::size_t item_size);

/// Copies the memory of `items` into a `Buffer`, which is `nb::bytes` or `nb::bytearray`.
template <class Buffer>
Buffer copy_bytes(const auto& items) {
    return Buffer(items.data(), std::span{items}.size_bytes());
}

using OutputArrays = std::vector<nb::ndarray<nb::c_contig, nb::device::cpu>>;
env::ObservationBuffers view_buffers(const OutputArrays& arrays);

void bind_world(nb::module_& module);
void bind_observation(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_solver(nb::module_& module);

}  // namespace plumbline::python
