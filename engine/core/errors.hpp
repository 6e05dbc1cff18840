#pragma once

#include <string_view>

#include "plumbline/catalogue.hpp"

/// Functions that stop a run by throwing `Unmodelled`, instead of producing a wrong trace.
namespace plumbline::engine {

/// `feature` names the behaviour that the engine does not model.
[[noreturn]] void throw_unmodelled(std::string_view feature);
/// The message is "`object` would `action`", as in "oPushBlock would sink inside another".
[[noreturn]] void throw_unmodelled(Object object, std::string_view action);
/// `cause` describes a state in which the original reports an error, crashes or hangs.
[[noreturn]] void throw_original_error(std::string_view cause);

}  // namespace plumbline::engine
