// The precompiled header of the harness: the library headers that most of its translation units include.
// A source file must still include what it uses. scripts/lint compiles without this header, which checks
// that for each library as a whole.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <format>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <print>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <thread>
#include <unordered_map>
#include <variant>
#include <vector>

// In C++23, libstdc++ compiles all of its formatters into each translation unit that calls `std::format`.
// libraries.cpp compiles them once. The template is internal to libstdc++, so this applies to one release.
#if _GLIBCXX_RELEASE == 16
extern template std::format_context::iterator std::__format::__do_vformat_to<char, 1>(
    std::format_context::iterator, std::string_view, std::format_context&);
#endif
