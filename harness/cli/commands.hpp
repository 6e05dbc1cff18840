#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"

namespace plumbline {

using CommandFactory = std::unique_ptr<Command>();

// Each factory is defined in the source file of its command.
CommandFactory make_run_command;
CommandFactory make_verify_command;
CommandFactory make_diff_command;
CommandFactory make_list_command;
CommandFactory make_export_command;
CommandFactory make_claims_command;
CommandFactory make_objects_command;
CommandFactory make_solve_command;
CommandFactory make_record_command;
CommandFactory make_doctor_command;
CommandFactory make_fuzz_command;
CommandFactory make_view_command;
CommandFactory make_render_command;
CommandFactory make_show_command;
CommandFactory make_import_command;
CommandFactory make_generate_command;

/// Returns the factory of every command, in the order that the help lists them.
inline std::vector<CommandFactory*> get_command_factories() {
    // clang-format off
    return {
        make_run_command,
        make_verify_command,
        make_diff_command,
        make_list_command,
        make_export_command,
        make_claims_command,
        make_objects_command,
        make_solve_command,
        make_record_command,
        make_doctor_command,
        make_fuzz_command,
        make_view_command,
        make_render_command,
        make_show_command,
        make_import_command,
        make_generate_command,
    };
    // clang-format on
}

}  // namespace plumbline
