#include "formats/trace/port_filter.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <iterator>

#include "support/error.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// Escapes `pattern` for `matches_glob`: the port's only wildcard is `*`.
std::string escape_port_pattern(const std::string& pattern) {
    std::string escaped;
    for (const char character : pattern) {
        if (character == '?' || character == '[' || character == '\\') escaped += '\\';
        escaped += character;
    }
    return escaped;
}

/// Whether a pattern matches `path` or one of its ancestors: "vars" is an ancestor of "vars.xVel".
bool matches_path(std::span<const std::string> patterns, const std::string& path) {
    return std::ranges::any_of(patterns, [&](const std::string& pattern) {
        return std::ranges::any_of(std::array{"", "[.[]*"}, [&](const char* suffix) {
            return matches_glob(escape_port_pattern(pattern) + suffix, path);
        });
    });
}

void reject_bare_variable(const Selection& port_filter, const std::string& path) {
    const std::size_t dot_offset = path.find('.');
    if (dot_offset == std::string::npos) return;
    const std::string variable = path.substr(dot_offset + 1);
    if (std::ranges::contains(port_filter.fields, variable) ||
        std::ranges::contains(port_filter.ignored_fields, variable)) {
        throw InputError(std::format("filter pattern {} matches no path; write {}", quote_text(variable),
                                     quote_text(path)));
    }
}

bool includes_port_field(const Selection& port_filter, const PortField& port_field) {
    const auto& [path, field] = port_field;
    const bool is_implicitly_included =
        field == fields::rng || field == fields::room || field == fields::active;
    return (port_filter.fields.empty() || is_implicitly_included || matches_path(port_filter.fields, path)) &&
           !matches_path(port_filter.ignored_fields, path);
}

}  // namespace

Selection convert_port_filter(const Selection& port_filter, std::span<const PortField> port_fields) {
    Selection selection;
    std::ranges::transform(port_filter.objects, std::back_inserter(selection.objects), escape_port_pattern);
    std::ranges::transform(port_filter.ignored_objects, std::back_inserter(selection.ignored_objects),
                           escape_port_pattern);
    if (!selection.objects.empty()) selection.objects.emplace_back("world");
    for (const PortField& port_field : port_fields) {
        reject_bare_variable(port_filter, port_field.path);
        if (!includes_port_field(port_filter, port_field))
            selection.ignored_fields.emplace_back(port_field.field.get_text());
    }
    return selection;
}

}  // namespace plumbline
