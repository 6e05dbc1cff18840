#include "plumbline/text.hpp"

#include <zlib.h>

namespace plumbline {

TextDigest compute_text_digest(std::string_view characters) {
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(characters.data()), characters.size());
    return {static_cast<std::uint32_t>(characters.size()), static_cast<std::uint32_t>(checksum)};
}

TextDigest Text::compute_digest() const {
    TextDigest total;
    for (const Part& part : parts_) {
        const auto* literal = std::get_if<TextDigest>(&part);
        const TextDigest next =
            literal != nullptr ? *literal : compute_text_digest(std::get<std::string>(part));
        total = {total.length + next.length,
                 static_cast<std::uint32_t>(
                     crc32_combine(total.crc32, next.crc32, static_cast<z_off_t>(next.length)))};
    }
    return total;
}

}  // namespace plumbline
