#include "viewer/page_template.hpp"

#include <limits>
#include <utility>

#include "support/checksum.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace plumbline {

// Defined by embed_page.cmake.
std::string_view get_viewer_html();
std::string_view get_report_html();

namespace {

constexpr std::string_view doctype = "<!doctype html>";
constexpr std::string_view failure_page_marker =
    "<!-- Part of a report: the next report in this directory removes it, unless it is modified. -->";

OutputSignature get_page_output_kind(PageType page) {
    const bool is_index = page == PageType::index;
    return {
        .description = is_index ? "the index of a report of Plumbline's" : "a page that Plumbline wrote",
        .prefix = std::string(doctype),
        .markers = {is_index ? "<title>Report · Plumbline</title>" : "<title>Plumbline</title>", "--raised:"},
        .hint = is_index ? "remove it, or give --report a directory of its own"
                         : "choose another name, or remove it"};
}

/// The checksum covers the file's name, so a copy that a user made is never taken for an output.
ChecksumFormat get_page_checksum_format(const std::filesystem::path& file) {
    return {.prefix = "<!-- plumbline sha256 ", .suffix = " -->\n", .salt = file.filename().string()};
}

bool is_unmodified(const std::filesystem::path& file) {
    return get_page_checksum_format(file).has_valid_checksum(
        read_file(file, std::numeric_limits<std::size_t>::max()));
}

}  // namespace

void require_replaceable_page(const std::filesystem::path& path, PageType page) {
    const OutputSignature output_kind = get_page_output_kind(page);
    require_replaceable(path, output_kind);
    if (!is_standard_output(path) && output_kind.matches_file(path) && !is_unmodified(path)) {
        throw InputError(path, "",
                         "its checksum is missing or does not match its name and content, so it was kept; " +
                             output_kind.hint);
    }
}

bool is_unmodified_failure_page(const std::filesystem::path& file) {
    OutputSignature output_kind = get_page_output_kind(PageType::failure);
    output_kind.prefix += failure_page_marker;
    return output_kind.matches_file(file) && is_unmodified(file);
}

void write_page(const std::filesystem::path& path, PageType page, std::string_view json) {
    const std::string_view html =
        (page == PageType::index ? get_report_html() : get_viewer_html()).substr(doctype.size());
    const std::size_t data_end = html.rfind("</script>");

    std::string content(doctype);
    if (page == PageType::failure) content += failure_page_marker;
    content += html.substr(0, data_end);
    // Only `<` can end a script element. In JSON it occurs only in strings, where it can be escaped.
    for (std::size_t offset = 0; (offset = json.find('<')) != std::string_view::npos;
         json.remove_prefix(offset + 1))
        content.append(json.substr(0, offset)).append("\\u003c");
    content.append(json).append(html.substr(data_end));
    require_replaceable_page(path, page);
    write_file(path, get_page_checksum_format(path).add_checksum(std::move(content)),
               get_page_output_kind(page));
}

}  // namespace plumbline
