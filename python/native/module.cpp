#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "binding.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace plumbline::python {
namespace {

/// The first `InterruptGuard`, such as that of a file's writer, installs signal handlers that end the
/// process. This function creates that guard and then restores the interpreter's handlers.
void keep_signal_handlers() {
    constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
    std::array<struct sigaction, signals.size()> actions{};
    for (std::size_t index = 0; index < signals.size(); ++index)
        sigaction(signals[index], nullptr, &actions[index]);
    const InterruptGuard guard;
    for (std::size_t index = 0; index < signals.size(); ++index)
        sigaction(signals[index], &actions[index], nullptr);
}

}  // namespace

PlayOptions make_play_options(const GameArgument& game) {
    if (!game) {
        const char* path = std::getenv("SPELUNKY_EXE");
        return {path != nullptr ? path : ""};
    }
    const auto* path = std::get_if<std::filesystem::path>(&*game);
    if (path != nullptr ? path->empty() : std::get<bool>(*game))
        throw std::invalid_argument(
            "game: expected the path of Spelunky.exe, or False for Plumbline's own rooms");
    return {path != nullptr ? *path : ""};
}

Scenario parse_scenario_keys(const char* caller, const nb::dict& keys, const PlayOptions& options) {
    nb::dict document;
    document["format"] = scenario_format;
    document["seed"] = 0;
    if ((keys.contains("generate") || keys.contains("boot")) && options.game_path.empty())
        document["rooms"] = nb::dict();
    document.update(keys);
    document["steps"] = 0;
    const nb::object convert_numpy_value = nb::cpp_function([](nb::handle value) {
        if (!nb::hasattr(value, "tolist"))
            throw nb::type_error(
                nb::str("{!r} cannot be converted to a scenario value").format(value).c_str());
        return value.attr("tolist")();
    });
    const nb::object text =
        nb::module_::import_("json").attr("dumps")(document, nb::arg("default") = convert_numpy_value);
    return parse_scenario(nb::cast<std::string>(text), caller);
}

nb::object make_dtype(std::span<const DtypeField> fields, std::size_t item_size) {
    nb::list names, formats, offsets;
    for (const auto& [name, format, offset] : fields) {
        names.append(name);
        formats.append(format);
        offsets.append(offset);
    }
    nb::dict layout;
    layout["names"] = names;
    layout["formats"] = formats;
    layout["offsets"] = offsets;
    layout["itemsize"] = item_size;
    return nb::module_::import_("numpy").attr("dtype")(layout);
}

}  // namespace plumbline::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param,modernize-avoid-c-arrays)
    using namespace plumbline;
    using namespace plumbline::python;
    nb::set_leak_warnings(false);
    keep_signal_handlers();
    module.attr("__version__") = PLUMBLINE_VERSION;
    const nb::exception<Unmodelled> unmodelled(module, "Unmodelled", PyExc_RuntimeError);
    unmodelled.attr("__doc__") = "The original game fails at this step, or the world has too many instances.";
    const nb::exception<InputError> input_error(module, "InputError", PyExc_ValueError);
    input_error.attr("__doc__") = "A file or an argument is invalid. The message gives the location.";
    bind_world(module);
    bind_observation(module);
    bind_batch(module);
    bind_solver(module);
}
