#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "report/verification_summary.hpp"

namespace plumbline {

/// The output directory of `verify --report`: a viewer page for each scenario that differs, and an index.
/// Each file ends with a checksum of its name and content. Only a file whose checksum is valid is replaced or
/// removed.
class ReportDirectory {
public:
    /// Removes the previous report's unmodified pages. Throws `InputError` if `directory` cannot be
    /// written.
    explicit ReportDirectory(std::filesystem::path directory);

    /// Assigns each scenario an unused file name. Call it before `add_page`.
    void assign_page_names(std::span<const std::filesystem::path> scenarios);

    /// Writes a page that shows the golden of `verdict` beside the actual run. Concurrent calls are safe for
    /// different scenarios.
    void add_page(const Verdict& verdict, const Scenario& scenario, const SourceOpener& open_actual,
                  const VerifyOptions& options);

    /// Returns the index's path.
    std::filesystem::path write_index(const VerificationSummary& summary) const;

private:
    struct PageFile {
        std::string name;
        bool is_written = false;
    };

    std::filesystem::path directory_;
    std::map<std::filesystem::path, PageFile> pages_;  ///< Keyed by scenario path.
};

}  // namespace plumbline
