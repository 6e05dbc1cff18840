#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace plumbline {

/// A page in page/, with its style sheets and scripts inlined.
enum class PageType : std::uint8_t {
    viewer,
    failure,  ///< The viewer, as a part of a report.
    index,    ///< The index of a report.
};

/// Throws `InputError` unless `page` may be written to `path`. An index replaces an index, the other types
/// replace any viewer page, and no page replaces one that was edited or renamed.
void require_replaceable_page(const std::filesystem::path& path, PageType page);

/// Whether `file` is exactly what `write_page` wrote under that name as `PageType::failure`.
bool is_unmodified_failure_page(const std::filesystem::path& file);

/// Atomically writes the page to `path`, with `json` as its data and a checksum of its name and content.
/// `json` is escaped, so that it cannot become markup.
void write_page(const std::filesystem::path& path, PageType page, std::string_view json);

}  // namespace plumbline
