#include "cli/compare_flags.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "compare/name_map.hpp"
#include "compare/selection.hpp"

namespace plumbline {

void split_at_commas(std::vector<std::string>& lists) {
    std::vector<std::string> names;
    for (const std::string& list : lists) {
        std::istringstream items(list + ',');
        for (std::string name; std::getline(items >> std::ws, name, ',');) {
            names.push_back(name.erase(name.find_last_not_of(' ') + 1));
        }
    }
    lists = std::move(names);
}

std::vector<Option> CompareFlags::append_options(std::vector<Option> command_options) {
    command_options.insert(
        command_options.end(),
        {{"--object", &raw_options_.objects,
          "Compare only these objects, such as oPlayer1,world (* and ? are wildcards)", "NAMES"},
         {"--ignore-object", &raw_options_.ignored_objects, "Exclude these objects", "NAMES"},
         {"--field", &raw_options_.fields, "Compare only these fields, such as x,y or oPlayer1.yVel",
          "NAMES"},
         {"--ignore-field", &raw_options_.ignored_fields, "Exclude these fields", "NAMES"},
         {"--shared-fields", &raw_options_.shared_fields_only,
          "Exclude any field that one side lacks, unless --field names it"},
         {"--draw-calls", &raw_options_.requires_draw_calls,
          "Compare draw calls under any other option, and fail if a side has none"},
         {"--sparse", &raw_options_.allows_sparse_traces,
          "Accept a .jsonl trace that starts late, skips frames or omits lists of instances"},
         {.names = "--steps",
          .target = &raw_options_.step_limit,
          .help = "Compare only the start and the first N steps",
          .value_name = "N",
          .minimum = 0},
         {.names = "--pair",
          .target = &pairing_,
          .help = "How to pair instances (default: id, or order if objects are excluded)",
          .choices = {pairing_names.begin(), pairing_names.end()}},
         {"--map", &map_file_, "Translate the port's names and values with this name map", "FILE"},
         {.names = "--tolerance",
          .target = &raw_options_.tolerance,
          .help = "Maximum absolute difference between matching numbers",
          .value_name = "X",
          .minimum = 0},
         {.names = "--max-differences",
          .target = &max_differences_,
          .help = "List at most N differences of a step (default: 10)",
          .value_name = "N",
          .minimum = 1}});
    return command_options;
}

CompareOptions CompareFlags::parse_options() const {
    CompareOptions options = raw_options_;
    for (auto* lists :
         {&options.objects, &options.ignored_objects, &options.fields, &options.ignored_fields}) {
        split_at_commas(*lists);
    }
    if (options.tolerance && !std::isfinite(*options.tolerance))
        throw InputError("--tolerance must be a finite number");
    if (std::ranges::contains(options.fields, draw_calls_key)) options.requires_draw_calls = true;
    if (options.requires_draw_calls && std::ranges::contains(options.ignored_fields, draw_calls_key))
        throw InputError("--draw-calls cannot be combined with --ignore-field draw_calls");

    if (!map_file_.empty()) options.name_map = std::make_shared<NameMap>(map_file_);
    if (!pairing_.empty()) {
        options.pairing =
            static_cast<Pairing>(std::ranges::find(pairing_names, pairing_) - pairing_names.begin());
    } else if (excludes_objects(options)) {
        options.pairing = Pairing::order;
    }
    return options;
}

}  // namespace plumbline
