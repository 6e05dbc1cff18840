#pragma once

#include <windows.h>

#include <cstring>
#include <string_view>

#include "runner.hpp"

/// Patches to the runner's code in this process's memory. The executable file is not modified.
namespace plumbline::probe {

inline constexpr char call_opcode = '\xe8', jump_opcode = '\xe9';
inline constexpr runner::Address branch_size = 5;

inline void overwrite_bytes(runner::Address address, std::string_view code) {
    DWORD previous = 0;
    VirtualProtect(&runner::access_memory<char>(address), code.size(), PAGE_EXECUTE_READWRITE, &previous);
    std::memcpy(&runner::access_memory<char>(address), code.data(), code.size());
}

template <typename Value>
void overwrite_value(runner::Address address, Value value) {
    overwrite_bytes(address, {reinterpret_cast<const char*>(&value), sizeof value});
}

inline runner::Address get_branch_target(runner::Address site) {
    return site + branch_size + runner::access_memory<runner::Address>(site + 1);
}

inline void write_branch(runner::Address site, char opcode, runner::Address target) {
    overwrite_value(site, opcode);
    overwrite_value(site + 1, target - (site + branch_size));
}

/// Makes the call instruction at `site` call `function` instead.
template <typename Function>
void redirect_call(runner::Address site, Function* function) {
    write_branch(site, call_opcode, runner::get_address(function));
}

}  // namespace plumbline::probe
