#include "formats/trace/draw_call_edits.hpp"

#include <algorithm>
#include <format>
#include <iterator>
#include <span>
#include <unordered_map>

#include "support/text.hpp"

namespace plumbline {
namespace {

struct DrawCallHash {
    std::size_t operator()(const TracedDrawCall& call) const {
        const std::string_view bytes(reinterpret_cast<const char*>(call.numbers.data()), sizeof call.numbers);
        return std::hash<std::string_view>()(bytes) ^ call.name.get_index();
    }
};

void append_draw_call_json(const TracedDrawCall& call, std::string& text) {
    const DrawCallSignature& signature = get_signature(call.type);
    text.append("[\"").append(signature.type_name).append("\"");
    if (signature.has_name) text.append(",").append(to_json_string(call.name.get_text()));
    std::size_t count = signature.parameters.size();
    while (count > 0 && signature.parameters[count - 1].default_value == call.numbers.at(count - 1)) --count;
    for (const double number : std::span(call.numbers).first(count))
        text.append(",").append(format_number(number));
    text += ']';
}

}  // namespace

std::string format_draw_call_edits(const TracedDrawCalls& previous, const TracedDrawCalls& current) {
    std::unordered_map<TracedDrawCall, std::size_t, DrawCallHash> previous_indices(previous.size());
    for (std::size_t index = 0; index < previous.size(); ++index)
        previous_indices.try_emplace(previous[index], index);

    std::string text = "[";
    for (std::span remaining = current; !remaining.empty();) {
        if (text.size() > 1) text += ',';
        std::size_t count = 1;
        if (const auto found = previous_indices.find(remaining.front()); found == previous_indices.end()) {
            append_draw_call_json(remaining.front(), text);
        } else {
            const auto run_end = std::ranges::mismatch(remaining, std::span(previous).subspan(found->second));
            count = static_cast<std::size_t>(run_end.in1 - remaining.begin());
            std::format_to(std::back_inserter(text), "[{},{}]", found->second, count);
        }
        remaining = remaining.subspan(count);
    }
    return text + ']';
}

}  // namespace plumbline
