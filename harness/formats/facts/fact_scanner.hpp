#pragma once

#include <charconv>
#include <cmath>
#include <string_view>

namespace plumbline {

/// Reads the tokens of one fact, and skips the spaces before each. A `read` or `require` function throws
/// `InputError` if the token is absent; `expected` describes the token in that error.
class FactScanner {
public:
    explicit FactScanner(std::string_view text) : text_(text), remaining_(text) {}

    std::string_view peek_remaining();
    /// Returns the letters, digits and underscores that come next, which may be none.
    std::string_view peek_word();

    bool accept_word(std::string_view word) { return peek_word() == word && accept_symbol(word); }
    bool accept_symbol(std::string_view symbol);
    void require_symbol(std::string_view symbol);

    std::string_view read_word(std::string_view expected);
    /// Returns the text before the next double quote, spaces included, and consumes the quote.
    std::string_view read_until_quote();

    template <typename Number>
    Number read_number(std::string_view expected) {
        Number number{};
        const std::string_view text = peek_remaining();
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || !std::isfinite(number)) throw_expected_error(expected);
        remaining_.remove_prefix(static_cast<std::size_t>(end - text.data()));
        return number;
    }

    [[noreturn]] void throw_expected_error(std::string_view expected);
    [[noreturn]] void throw_parse_error(std::string_view problem) const;

private:
    std::string_view text_, remaining_;
};

}  // namespace plumbline
