#include "cli/json_list.hpp"

#include "support/text.hpp"

namespace plumbline {

std::string format_json_list(std::string_view format, std::string_view key,
                             std::span<const nlohmann::ordered_json> entries) {
    using Document = nlohmann::ordered_json;
    std::string lines;
    for (const Document& entry : entries) {
        lines += lines.empty() ? "" : ",\n";
        lines += entry.dump(-1, ' ', false, Document::error_handler_t::replace);
    }
    // The library has no layout with one element per line, so the lines are inserted into an empty array.
    std::string text = Document{{"format", format}, {key, Document::array()}}.dump();
    text.insert(text.rfind(']'), '\n' + lines + '\n');
    return escape_c1_controls(text + '\n');
}

}  // namespace plumbline
