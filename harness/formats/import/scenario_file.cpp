#include "formats/import/scenario_file.hpp"

#include "formats/import/import.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;

/// A JSON scenario may have any extension.
bool starts_as_json(std::string_view text) {
    const std::string_view content =
        text.substr(std::min(text.find_first_not_of("\xEF\xBB\xBF \t\r\n"), text.size()));
    return content.starts_with('{') || content.starts_with('/');
}

}  // namespace

Scenario read_scenario(const std::filesystem::path& file) {
    const std::string text = read_file(file, max_file_bytes);
    const FileFormat format = get_file_format(file);
    const bool is_imported =
        (format == FileFormat::replay || format == FileFormat::clip) && !starts_as_json(text);
    return is_imported ? import_file(file).scenario : parse_scenario(text, file);
}

}  // namespace plumbline
