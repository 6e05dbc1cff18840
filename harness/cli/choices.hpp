#pragma once

#include <algorithm>
#include <format>
#include <span>
#include <string>
#include <vector>

#include "cli/compare_flags.hpp"
#include "plumbline/buttons.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

/// Options whose values name the members of an enumeration.
namespace plumbline {

template <typename Choice>
Choice parse_choice(std::string_view option, std::span<const std::string_view> names,
                    const std::string& name) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<Choice>(found - names.begin());
    throw InputError(
        std::format("{}: unknown name {}; {}", option, quote_text(name), suggest_correction(name, names)));
}

template <typename Choice>
std::vector<Choice> parse_choices(std::string_view option, std::span<const std::string_view> names,
                                  std::vector<std::string> lists) {
    split_at_commas(lists);
    std::vector<Choice> choices;
    choices.reserve(lists.size());
    for (const std::string& name : lists) choices.push_back(parse_choice<Choice>(option, names, name));
    return choices;
}

/// Parses the values of `--buttons`. Returns all buttons if `names` is empty.
inline Buttons parse_allowed_buttons(const std::vector<std::string>& names) {
    Buttons buttons = Buttons::from_bits(names.empty() ? ~0U : 0);
    for (const Button button : parse_choices<Button>("--buttons", button_names, names)) buttons.set(button);
    return buttons;
}

}  // namespace plumbline
