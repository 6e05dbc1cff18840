#include "cli/step_option.hpp"

#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

StepRange parse_step_option(std::string_view text) {
    const auto make_error = [&] {
        return InputError(std::format("--step {} is not a step or a range, such as 57, 50..70, 50.. or ..70",
                                      quote_text(text)));
    };
    const auto parse_bound = [&](std::string_view digits, int default_step) {
        if (digits.empty()) return default_step;
        if (digits == "start") return start_step;
        const int step = parse_number<int>(digits).value_or(-1);
        if (step < 0) throw make_error();
        return step;
    };
    const std::size_t separator_index = text.find(range_separator);
    const std::string_view last = separator_index == std::string_view::npos
                                      ? text
                                      : text.substr(separator_index + range_separator.size());
    const StepRange range{parse_bound(text.substr(0, separator_index), start_step),
                          parse_bound(last, max_steps)};
    if (text.empty() || range.first > range.last) throw make_error();
    return range;
}

}  // namespace plumbline
