#include "formats/trace/port_draw_calls.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "formats/trace/resource_names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr auto calls_without_pixels =
    std::to_array<std::string_view>({"present", "surface_create", "surface_free", "resize"});

/// The count of numbers and flags of each `DrawCallType`, excluding the index of a sprite or a background.
constexpr auto port_argument_counts = std::to_array<std::size_t>({1, 8, 2, 2, 8, 10, 8, 7, 6, 5, 7});
/// The count of numbers that precede a text.
constexpr std::size_t text_argument_index = 3;

class PortCallParser {
public:
    explicit PortCallParser(std::string_view text) : text_(text), remaining_(text) {}

    std::optional<RunnerDrawCall> parse_call() {
        const std::string_view type_name = read_word();
        if (std::ranges::contains(calls_without_pixels, type_name)) return std::nullopt;
        const auto signatures = get_draw_call_signatures();
        const auto signature = std::ranges::find(signatures, type_name, &DrawCallSignature::type_name);
        if (signature == signatures.end()) throw_error("has a type that a trace cannot hold");

        RunnerDrawCall call{static_cast<DrawCallType>(signature - signatures.begin())};
        if (call.type == DrawCallType::sprite) call.name = read_resource(get_sprite_names_by_index());
        if (call.type == DrawCallType::background || call.type == DrawCallType::tile)
            call.name = read_resource(get_background_names_by_index());
        for (std::size_t index = 0; index < port_argument_counts.at(std::to_underlying(call.type)); ++index) {
            if (call.type == DrawCallType::text && index == text_argument_index) call.text = read_text();
            call.numbers.at(index) = read_number();
        }
        if (!remaining_.empty()) throw_error("has too many arguments");
        return call;
    }

private:
    [[noreturn]] void throw_error(std::string_view problem) const {
        throw InputError(std::format("the draw call {} {}", quote_text(text_), problem));
    }

    /// Consumes `length` characters and the space after them.
    std::string_view read_token(std::size_t length) {
        const std::string_view token = remaining_.substr(0, length);
        remaining_.remove_prefix(std::min(token.size() + 1, remaining_.size()));
        return token;
    }
    std::string_view read_word() { return read_token(remaining_.find(' ')); }

    double read_number() {
        const std::string_view word = read_word();
        const auto number = word == "true" ? 1 : word == "false" ? 0 : parse_number<double>(word);
        if (!number) throw_error("has a missing or invalid number");
        return *number;
    }

    Name read_resource(std::span<const Name> names) {
        const std::size_t index = parse_number<std::size_t>(read_word()).value_or(names.size());
        if (index >= names.size() || names[index] == Name())
            throw_error("names an image that the game does not have");
        return names[index];
    }

    /// The port writes a JSON string whose code points are the bytes of the text.
    TextDigest read_text() {
        const auto value = nlohmann::json::parse(read_token(remaining_.rfind('"') + 1), nullptr, false);
        if (!value.is_string()) throw_error("has no text in quotes");
        std::string bytes;
        for (const unsigned char unit : value.get_ref<const std::string&>()) {
            if (unit > 0xC3) throw_error("has a character that is not in Latin-1");
            if (unit >= 0x80 && unit < 0xC0) {  // Completes a sequence of two UTF-8 units.
                bytes.back() = static_cast<char>((bytes.back() & 0x03) << 6 | (unit & 0x3F));
            } else {
                bytes += static_cast<char>(unit);
            }
        }
        return compute_text_digest(bytes);
    }

    std::string_view text_, remaining_;
};

}  // namespace

std::optional<RunnerDrawCall> parse_port_draw_call(std::string_view text) {
    return PortCallParser(text).parse_call();
}

}  // namespace plumbline
