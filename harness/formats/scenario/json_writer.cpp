#include "formats/scenario/json_writer.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "support/text.hpp"

namespace plumbline {

void JsonLayoutWriter::begin_object(std::string_view key) {
    write_key(key);
    open_container('{', '}');
}

void JsonLayoutWriter::begin_array(std::string_view key) {
    write_key(key);
    open_container('[', ']');
}

void JsonLayoutWriter::end_container() {
    const char closing_bracket = closing_brackets_.back();
    closing_brackets_.pop_back();
    if (!std::exchange(is_container_empty_, false)) write_line_break();
    text_ += closing_bracket;
}

void JsonLayoutWriter::write_member(std::string_view key, const nlohmann::ordered_json& value,
                                    Layout layout) {
    write_key(key);
    write_value(value, layout);
}

void JsonLayoutWriter::write_element(const nlohmann::ordered_json& value, Layout layout) {
    begin_child();
    write_value(value, layout);
}

std::string JsonLayoutWriter::finish_document() && {
    end_container();
    return std::move(text_) + '\n';
}

void JsonLayoutWriter::open_container(char opening_bracket, char closing_bracket) {
    text_ += opening_bracket;
    closing_brackets_ += closing_bracket;
    is_container_empty_ = true;
}

void JsonLayoutWriter::begin_child() {
    if (!std::exchange(is_container_empty_, false)) text_ += ',';
    write_line_break();
}

void JsonLayoutWriter::write_line_break() { text_.append("\n").append(2 * closing_brackets_.size(), ' '); }

void JsonLayoutWriter::write_key(std::string_view key) {
    begin_child();
    text_.append(to_json_string(key)).append(": ");
}

void JsonLayoutWriter::write_value(const nlohmann::ordered_json& value, Layout layout) {
    if (value.is_string()) {
        text_ += to_json_string(value.get_ref<const std::string&>());
    } else if (value.is_number()) {
        text_ += value.is_number_float() ? format_number(value.get<double>()) : value.dump();
    } else if (!value.is_structured()) {
        text_ += value.dump();
    } else if (layout == Layout::rows && value.is_array() && !value.empty() && value.front().is_string()) {
        open_container('[', ']');
        for (const auto& element : value) write_element(element);
        end_container();
    } else {
        const std::string_view space = layout == Layout::compact ? "" : " ";
        text_ += value.is_object() ? '{' : '[';
        for (auto child = value.begin(); child != value.end(); ++child) {
            if (child != value.begin()) text_.append(",").append(space);
            if (value.is_object()) text_.append(to_json_string(child.key())).append(":").append(space);
            write_value(*child, layout);
        }
        text_ += value.is_object() ? '}' : ']';
    }
}

}  // namespace plumbline
