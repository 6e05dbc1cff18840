#include "formats/scenario/json_input.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <nlohmann/json.hpp>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_depth = 32;
constexpr std::size_t max_value_count = 500'000;

/// Builds the document from the parser's events, within the limits.
class DocumentBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    DocumentBuilder(nlohmann::json& root, std::string_view text, const std::filesystem::path& file,
                    const StreamedArray& streamed_array)
        : root_(root), text_(text), file_(file), streamed_array_(streamed_array) {}

    bool null() override { return add_value(nullptr); }
    bool boolean(bool value) override { return add_value(value); }
    bool number_integer(number_integer_t value) override { return add_value(value); }
    bool number_unsigned(number_unsigned_t value) override { return add_value(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add_value(value); }
    bool string(string_t& value) override { return add_value(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add_value(nlohmann::json::object()); }
    bool start_array(std::size_t /*size*/) override { return add_value(nlohmann::json::array()); }
    bool end_array() override { return close_container(); }

    bool end_object() override {
        close_container();
        if (open_containers_.size() == 2 && open_containers_.back()->is_array() &&
            streamed_array_.on_element && root_key_ == streamed_array_.key) {
            nlohmann::json& list = *open_containers_.back();
            const std::size_t index = streamed_count_++ + list.size() - 1;
            streamed_array_.on_element(JsonInput(list.back(), {list.back(), file_, root_key_, index}));
            value_count_ -= 1 + list.back().size();
            list.erase(list.size() - 1);
        }
        return true;
    }

    bool key(string_t& name) override {
        if (open_containers_.size() == 1) root_key_ = name;
        const auto [entry, is_inserted] = open_containers_.back()->emplace(name, nullptr);
        if (!is_inserted) throw_error(std::format("the key {} is given twice; keep one", quote_text(name)));
        pending_member_ = &entry.value();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string_view prefix = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const std::size_t column = prefix.size() - (prefix.rfind('\n') + 1) + 1;
        throw InputError(file_,
                         std::format("line {}, column {}", std::ranges::count(prefix, '\n') + 1, column),
                         format_parse_error(prefix, error.what()));
    }

private:
    std::string format_parse_error(std::string_view prefix, std::string_view detail) const {
        if (text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF"))
            return "the file is encoded in UTF-16; save it as UTF-8";
        if (value_count_ == 0 && prefix.size() == text_.size()) return "the file is empty; expected JSON";
        if (prefix.size() == text_.size())
            return "unexpected end of JSON; the file is truncated or a bracket is missing";
        if (detail.find("UTF-8") != std::string_view::npos) return "invalid UTF-8; save the file as UTF-8";
        const char character = text_[prefix.size()];
        const std::size_t last = prefix.find_last_not_of(" \t\r\n");
        if ((character == ']' || character == '}') && last != std::string_view::npos && prefix[last] == ',') {
            return std::format("malformed JSON; remove the comma before this {}", character);
        }
        const std::size_t dash = detail.find(" - ");
        detail = detail.substr(dash == std::string_view::npos ? detail.find("] ") + 2 : dash + 3);
        return std::format("malformed JSON in {} ({}); check its commas, quotes and brackets",
                           quote_text(get_line_excerpt(prefix.size())),
                           detail.substr(0, std::min<std::size_t>(detail.find("; last read"), 120)));
    }

    /// Returns the part of the line around `position`, without indentation.
    std::string_view get_line_excerpt(std::size_t position) const {
        constexpr std::size_t context_length = 40;
        const std::size_t line_begin = text_.substr(0, position).rfind('\n') + 1;
        const std::size_t begin =
            std::min(text_.find_first_not_of(
                         " \t", std::max(line_begin, position - std::min(position, context_length))),
                     position);
        return text_.substr(
            begin, std::min(text_.find_first_of("\r\n", position), position + context_length) - begin);
    }

    bool add_value(nlohmann::json value) {
        if (++value_count_ > max_value_count)
            throw_error(std::format("the file has over {}", format_count(max_value_count, "value")));
        nlohmann::json& node = open_containers_.empty()              ? root_
                               : open_containers_.back()->is_array() ? open_containers_.back()->emplace_back()
                                                                     : *pending_member_;
        node = std::move(value);
        if (node.is_structured()) open_containers_.push_back(&node);
        if (open_containers_.size() > max_depth)
            throw_error(std::format("brackets are nested over {} deep", max_depth));
        return true;
    }

    bool close_container() {
        open_containers_.pop_back();
        return true;
    }

    [[noreturn]] void throw_error(std::string_view problem) const {
        throw InputError(file_, root_key_.substr(0, 80), problem);
    }

    nlohmann::json& root_;
    std::string_view text_;
    const std::filesystem::path& file_;
    const StreamedArray& streamed_array_;
    std::vector<nlohmann::json*> open_containers_;
    nlohmann::json* pending_member_ = nullptr;  ///< The destination of the last key's value.
    std::string root_key_;
    std::size_t value_count_ = 0;
    std::size_t streamed_count_ = 0;
};

/// Returns the path from `parent` to the node at the address of `target`, such as `.inputs[2].button`.
std::optional<std::string> find_json_path(const nlohmann::json& target, const nlohmann::json& parent) {
    if (&target == &parent) return "";
    if (!parent.is_structured()) return std::nullopt;
    for (const auto& entry : parent.items()) {
        if (const auto rest = find_json_path(target, entry.value())) {
            return parent.is_array() ? std::format("[{}]{}", entry.key(), *rest)
                                     : std::format(".{}{}", entry.key(), *rest);
        }
    }
    return std::nullopt;
}

std::string describe_json_value(const nlohmann::json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "an array";
    return value.is_string() ? "the string " + quote_text(value.get_ref<const std::string&>()) : value.dump();
}

}  // namespace

void read_json(std::string_view text, const std::filesystem::path& file,
               const std::function<void(const JsonInput&)>& read, const StreamedArray& streamed_array) {
    nlohmann::json root;
    DocumentBuilder builder(root, text, file, streamed_array);
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    read(JsonInput(root, {root, file}));
}

void JsonInput::throw_error(std::string_view problem) const {
    std::string path = find_json_path(*value_, root_->value).value_or("");
    if (!root_->array_key.empty())
        path = std::format("{}[{}]{}", root_->array_key, root_->element_index, path);
    throw InputError(root_->file, path.substr(path.starts_with('.') ? 1 : 0, 200), problem);
}

void JsonInput::require_type(bool is_satisfied, std::string_view expected) const {
    if (!is_satisfied) throw_error(std::format("must be {}, not {}", expected, describe_json_value(*value_)));
}

void JsonInput::require_known_keys(std::initializer_list<std::string_view> keys) const {
    require_type(value_->is_object(), "an object in { }");
    for (const auto& [key, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            throw_error(std::format("unknown key {}; {}", quote_text(key), suggest_correction(key, keys)));
        }
    }
}

std::optional<JsonInput> JsonInput::find_member(std::string_view key) const {
    require_type(value_->is_object(), "an object in { }");
    const auto found = value_->find(key);
    if (found == value_->end()) return std::nullopt;
    return JsonInput(*found, *root_);
}

JsonInput JsonInput::operator[](std::string_view key) const {
    const auto found = find_member(key);
    if (!found) throw_error(std::format("\"{}\" is missing; add it", key));
    return *found;
}

std::vector<std::pair<std::string, JsonInput>> JsonInput::get_members() const {
    require_type(value_->is_object(), "an object in { }");
    std::vector<std::pair<std::string, JsonInput>> result;
    result.reserve(value_->size());
    for (const auto& [key, value] : value_->get_ref<const nlohmann::json::object_t&>())
        result.emplace_back(key, JsonInput(value, *root_));
    return result;
}

std::vector<JsonInput> JsonInput::get_elements() const {
    require_type(value_->is_array(), "an array in [ ]");
    std::vector<JsonInput> result;
    for (const nlohmann::json& item : *value_) result.emplace_back(item, *root_);
    return result;
}

const std::string& JsonInput::get_string() const {
    require_type(value_->is_string(), "a string in quotes");
    return value_->get_ref<const std::string&>();
}

double JsonInput::get_number() const {
    require_type(value_->is_number(), "a number");
    return value_->get<double>();
}

int JsonInput::get_integer(std::int64_t min_value, std::int64_t max_value) const {
    const double value = value_->is_number() ? get_number() : std::nan("");
    if (value != std::floor(value) || value < static_cast<double>(min_value) ||
        value > static_cast<double>(max_value)) {
        require_type(false, std::format("an integer from {} to {}", min_value, max_value));
    }
    return static_cast<int>(value);
}

bool JsonInput::get_boolean() const {
    require_type(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::size_t JsonInput::get_choice_index(std::span<const std::string_view> choices,
                                        std::string_view noun) const {
    const auto found = std::ranges::find(choices, to_lower_case(get_string()),
                                         [](auto name) { return to_lower_case(name); });
    if (found == choices.end())
        throw_error(std::format("unknown {} {}; {}", noun, quote_text(get_string()),
                                suggest_correction(get_string(), choices)));
    return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace plumbline
