#include "formats/trace/draw_call_reader.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

#include "formats/trace/json_number.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// An element of "draw_calls", which is a list of up to two strings followed by numbers.
struct DrawCallEdit {
    std::array<std::string_view, 2> strings{};
    decltype(TracedDrawCall::numbers) numbers{};
    std::size_t string_count = 0, number_count = 0;
};

DrawCallEdit read_edit(simdjson::ondemand::value element) {
    const auto make_error = [] {
        return InputError(R"(each element of "draw_calls" must be [FIRST, COUNT], or a call such as )"
                          R"(["sprite", "sBat", 0, 16, 32])");
    };
    if (element.type() != simdjson::ondemand::json_type::array) throw make_error();
    DrawCallEdit edit;
    for (simdjson::ondemand::value item : element.get_array()) {
        if (item.type() == simdjson::ondemand::json_type::string) {
            if (edit.number_count > 0 || edit.string_count == edit.strings.size()) throw make_error();
            edit.strings.at(edit.string_count++) = item.get_string();
        } else {
            const std::optional<double> number = read_json_number(item);
            if (!number || edit.number_count == edit.numbers.size()) throw make_error();
            edit.numbers.at(edit.number_count++) = *number + 0.0;  // Removes the sign of zero.
        }
    }
    if (edit.string_count == 0 && edit.number_count != 2) throw make_error();
    return edit;
}

std::span<const TracedDrawCall> find_repeated_calls(const DrawCallEdit& edit,
                                                    const TracedDrawCalls& previous) {
    const double first = edit.numbers[0], count = edit.numbers[1];
    if (first < 0 || count < 0 || first != std::floor(first) || count != std::floor(count) ||
        first + count > static_cast<double>(previous.size())) {
        throw InputError(std::format(R"([{}, {}] in "draw_calls" is not a range of the previous step's {})",
                                     format_number(first), format_number(count),
                                     format_count(std::ssize(previous), "call")));
    }
    return std::span(previous).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(count));
}

[[noreturn]] void throw_signature_error(const DrawCallSignature& signature) {
    std::string expected = std::format("\"{}\"{}", signature.type_name, signature.has_name ? ", NAME" : "");
    for (const DrawParameter& parameter : signature.parameters)
        expected += std::format(", {}{}", parameter.name, parameter.default_value ? " (optional)" : "");
    throw InputError(std::format("a draw call of type {} must be [{}]", signature.type_name, expected));
}

TracedDrawCall make_new_call(const DrawCallEdit& edit) {
    const auto signatures = get_draw_call_signatures();
    const auto signature = std::ranges::find(signatures, edit.strings[0], &DrawCallSignature::type_name);
    if (signature == signatures.end()) {
        const auto names =
            std::ranges::to<std::vector>(signatures | std::views::transform(&DrawCallSignature::type_name));
        throw InputError(std::format("unknown type of draw call {}; {}", quote_text(edit.strings[0]),
                                     suggest_correction(edit.strings[0], names)));
    }
    const std::vector<DrawParameter>& parameters = signature->parameters;
    if (signature->has_name != (edit.string_count == 2) || edit.number_count > parameters.size())
        throw_signature_error(*signature);
    TracedDrawCall call{static_cast<DrawCallType>(signature - signatures.begin()),
                        signature->has_name ? Name(edit.strings[1]) : Name(), edit.numbers};
    for (std::size_t index = edit.number_count; index < parameters.size(); ++index) {
        const std::optional<double> default_value = parameters[index].default_value;
        if (!default_value) throw_signature_error(*signature);
        call.numbers.at(index) = *default_value;
    }
    return call;
}

}  // namespace

TracedDrawCalls read_draw_call_edits(simdjson::ondemand::array edits, const TracedDrawCalls& previous) {
    TracedDrawCalls calls;
    calls.reserve(previous.size());
    for (simdjson::ondemand::value element : edits) {
        if (const DrawCallEdit edit = read_edit(element); edit.string_count == 0) {
            calls.append_range(find_repeated_calls(edit, previous));
        } else {
            calls.push_back(make_new_call(edit));
        }
        if (calls.size() > max_draw_calls)
            throw InputError(
                std::format("there are more than {}", format_count(max_draw_calls, "draw call")));
    }
    return calls;
}

}  // namespace plumbline
