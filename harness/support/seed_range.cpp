#include "support/seed_range.hpp"

#include <format>
#include <optional>

#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

std::optional<std::uint64_t> parse_seed(std::string_view text) {
    const auto seed = parse_number<std::uint64_t>(text);
    return seed <= SeedRange::max_seed ? seed : std::nullopt;
}

}  // namespace

SeedRange parse_seed_range(std::string_view text) {
    const std::size_t separator_offset = text.find("..");
    const auto first = parse_seed(text.substr(0, separator_offset));
    auto last = first;
    if (separator_offset != std::string_view::npos)
        last = separator_offset + 2 == text.size() ? SeedRange::max_seed
                                                   : parse_seed(text.substr(separator_offset + 2));
    if (first && last && *first <= *last) return {*first, *last};
    throw InputError(
        std::format("--seeds: {} is not a range of seeds; write 0..999, 1000.. or 7", quote_text(text)));
}

}  // namespace plumbline
