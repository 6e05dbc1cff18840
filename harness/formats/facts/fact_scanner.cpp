#include "formats/facts/fact_scanner.hpp"

#include <algorithm>
#include <cctype>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {

std::string_view FactScanner::peek_remaining() {
    remaining_.remove_prefix(std::min(remaining_.find_first_not_of(" \t"), remaining_.size()));
    return remaining_;
}

std::string_view FactScanner::peek_word() {
    const std::string_view text = peek_remaining();
    return {text.begin(),
            std::ranges::find_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; })};
}

bool FactScanner::accept_symbol(std::string_view symbol) {
    if (!peek_remaining().starts_with(symbol)) return false;
    remaining_.remove_prefix(symbol.size());
    return true;
}

void FactScanner::require_symbol(std::string_view symbol) {
    if (!accept_symbol(symbol)) throw_expected_error(quote_text(symbol));
}

std::string_view FactScanner::read_word(std::string_view expected) {
    const std::string_view word = peek_word();
    if (word.empty()) throw_expected_error(expected);
    accept_symbol(word);
    return word;
}

std::string_view FactScanner::read_until_quote() {
    const std::size_t length = remaining_.find('"');
    if (length == std::string_view::npos) throw_parse_error("a quote is never closed");
    const std::string_view text = remaining_.substr(0, length);
    remaining_.remove_prefix(length + 1);
    return text;
}

void FactScanner::throw_expected_error(std::string_view expected) {
    throw_parse_error(std::format("expected {} at {}", expected,
                                  peek_remaining().empty() ? "the end" : quote_text(remaining_)));
}

void FactScanner::throw_parse_error(std::string_view problem) const {
    throw InputError(std::format("in {}, {}", quote_text(text_), problem));
}

}  // namespace plumbline
