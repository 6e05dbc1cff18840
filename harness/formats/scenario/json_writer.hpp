#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace plumbline {

/// Streams JSON values in the layout of a scenario file, which `dump` cannot produce. Stored checksums depend
/// on this layout, and on the format of `format_number`.
class JsonLayoutWriter {
public:
    enum class Layout : std::uint8_t {
        spaced,   ///< One line, with a space after each `,` and `:`.
        compact,  ///< One line, without spaces.
        rows,     ///< Like `spaced`, but an array of strings has one element on each line.
    };

    /// Opens the root object.
    JsonLayoutWriter() { open_container('{', '}'); }

    /// These open a member that has one child on each line, until `end_container`.
    void begin_object(std::string_view key);
    void begin_array(std::string_view key);
    void end_container();

    void write_member(std::string_view key, const nlohmann::ordered_json& value,
                      Layout layout = Layout::spaced);
    void write_element(const nlohmann::ordered_json& value, Layout layout = Layout::spaced);

    /// Closes the root object and returns the document.
    std::string finish_document() &&;

private:
    void open_container(char opening_bracket, char closing_bracket);
    void begin_child();
    void write_line_break();
    void write_key(std::string_view key);
    void write_value(const nlohmann::ordered_json& value, Layout layout);

    std::string text_;
    std::string closing_brackets_;  ///< One for each open container, outermost first.
    bool is_container_empty_ = true;
};

}  // namespace plumbline
