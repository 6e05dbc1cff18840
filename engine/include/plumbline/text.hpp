#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace plumbline {

/// Identifies a text without containing it. The engine refers to the game's string literals in this way, and
/// `Art` finds their characters in the user's executable.
struct TextDigest {
    std::uint32_t length = 0;  ///< In bytes.
    std::uint32_t crc32 = 0;

    auto operator<=>(const TextDigest&) const = default;
};

TextDigest compute_text_digest(std::string_view characters);

/// A concatenation of the game's string literals and of characters that a run supplies, such as a number or
/// the name of a custom level.
class Text {
public:
    using Part = std::variant<TextDigest, std::string>;

    Text() = default;
    Text(TextDigest literal)
        : parts_{literal} {}  // NOLINT(google-explicit-constructor): a literal is a text.
    /// Concatenates `parts`, each of which is a `TextDigest`, a string, an `int` or a `Text`.
    template <class... Parts>
    static Text concatenate(const Parts&... parts) {
        Text text;
        (text.append(parts), ...);
        return text;
    }

    void append(TextDigest literal) { parts_.emplace_back(literal); }
    void append(std::string_view characters) { parts_.emplace_back(std::string{characters}); }
    void append(int number) { parts_.emplace_back(std::to_string(number)); }
    void append(const Text& text) { parts_.insert(parts_.end(), text.parts_.begin(), text.parts_.end()); }

    const std::vector<Part>& get_parts() const { return parts_; }
    /// Returns the digest of the whole text, which does not depend on its division into parts.
    TextDigest compute_digest() const;

    bool operator==(const Text& other) const { return compute_digest() == other.compute_digest(); }

private:
    std::vector<Part> parts_;
};

}  // namespace plumbline
