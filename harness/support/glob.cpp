#include "support/glob.hpp"

#include <cstddef>
#include <optional>

namespace plumbline {
namespace {

/// Removes one byte, or one escaped byte, from the non-empty `pattern` and returns it.
unsigned char consume_literal(std::string_view& pattern) {
    if (pattern.starts_with('\\') && pattern.size() > 1) pattern.remove_prefix(1);
    const char literal = pattern.front();
    pattern.remove_prefix(1);
    return static_cast<unsigned char>(literal);
}

/// Removes a bracketed set from `pattern`, and returns whether `byte` is in it. Returns `nullopt`, and
/// removes nothing, if the set is not closed.
std::optional<bool> consume_set(std::string_view& pattern, unsigned char byte) {
    std::string_view members = pattern.substr(1);
    const bool is_negated = members.starts_with('!') || members.starts_with('^');
    members.remove_prefix(is_negated ? 1 : 0);
    for (bool is_member = false; !members.empty();) {  // A leading `]` is a member.
        const unsigned char first = consume_literal(members);
        unsigned char last = first;
        if (members.size() > 1 && members[0] == '-' && members[1] != ']') {
            members.remove_prefix(1);
            last = consume_literal(members);
        }
        is_member = is_member || (first <= byte && byte <= last);
        if (members.starts_with(']')) {
            pattern = members.substr(1);
            return is_member != is_negated;
        }
    }
    return std::nullopt;
}

/// Removes one element other than `*` from the non-empty `pattern`, and returns whether it matches `byte`.
bool consume_element(std::string_view& pattern, unsigned char byte) {
    if (pattern.starts_with('[')) {
        if (const std::optional<bool> is_match = consume_set(pattern, byte)) return *is_match;
    }
    const bool is_wildcard = pattern.starts_with('?');
    return consume_literal(pattern) == byte || is_wildcard;
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view text) {
    // After a mismatch, only the last `*` needs to match one more byte.
    std::optional<std::string_view> pattern_after_star;
    for (std::size_t offset = 0, offset_after_star = 0; offset < text.size();) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            pattern_after_star = pattern;
            offset_after_star = offset;
        } else if (!pattern.empty() && consume_element(pattern, static_cast<unsigned char>(text[offset]))) {
            ++offset;
        } else if (pattern_after_star) {
            pattern = *pattern_after_star;
            offset = ++offset_after_star;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace plumbline
