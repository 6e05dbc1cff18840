#include "compare/extra_fields.hpp"

#include <algorithm>
#include <format>
#include <iterator>
#include <vector>

#include "compare/selection.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// GameMaker numbers instances from this value. Lower values are objects and keywords.
constexpr double first_runner_id = 100'001;

const std::vector<std::string>& get_handle_patterns() {
    static const std::vector<std::string> patterns{"global.snd*",    "global.mus[A-Z]*", "global.dll_*",
                                                   "global.myFont*", "oScreen.screen",   "oScreen.*Surf",
                                                   "*.file"};
    return patterns;
}

bool is_runner_id(Value value) { return value.get_number() >= first_runner_id; }

}  // namespace

bool is_handle_field(Name object, Name field) {
    return std::ranges::any_of(get_handle_patterns(), [&](const std::string& pattern) {
        return matches_field_pattern(pattern, object, field);
    });
}

std::string describe_handle_fields() {
    return std::format("handles of sounds, DLL functions, fonts, surfaces and files ({})",
                       join_text(get_handle_patterns(), ", "));
}

Name remove_controller_prefix(Name field) {
    const std::string_view text = field.get_text();
    return text.starts_with('o') && text.contains('.') ? Name(text.substr(text.find('.') + 1)) : field;
}

Name get_runner_id_field() {
    static const Name field("runner_id");
    return field;
}

void RunnerIdMap::add_pair(Value expected_id, Value actual_id) {
    if (is_runner_id(expected_id) && is_runner_id(actual_id) &&
        (expected_id != actual_id || !offsets_.empty()))
        offsets_[expected_id.get_number()] = actual_id.get_number() - expected_id.get_number();
}

bool RunnerIdMap::is_same_instance(Value expected, Value actual) const {
    if (!is_runner_id(expected)) return false;
    const auto successor = offsets_.upper_bound(expected.get_number());
    return successor != offsets_.begin() &&
           expected.get_number() + std::prev(successor)->second == actual.get_number();
}

}  // namespace plumbline
