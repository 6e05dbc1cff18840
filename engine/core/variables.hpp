#pragma once

#include <string_view>
#include <type_traits>

#include "gm/real.hpp"
#include "plumbline/setup.hpp"
#include "plumbline/state.hpp"

/// Conversions between a struct's members and the game's named variables: to a trace, and to and from a
/// recorded start.
namespace plumbline::engine {

class FieldWriter {
public:
    explicit FieldWriter(InstanceState& state) : state_(state) {}

    void operator()(Field field, gm::Real value) const { state_.set(field, value.to_double()); }

private:
    InstanceState& state_;
};

/// Reads members from the variables of a recorded start, or writes members to them.
class VariableBinder {
public:
    static VariableBinder make_reader(const Variables& variables) { return {&variables, nullptr}; }
    static VariableBinder make_writer(Variables& variables) { return {nullptr, &variables}; }

    /// When reading, a missing variable leaves `member` unchanged.
    template <class Member>
    void operator()(std::string_view name, Member& member) {
        constexpr bool is_real = std::is_same_v<Member, gm::Real>;
        if (destination_ != nullptr) {
            if constexpr (is_real) {
                destination_->emplace(name, member.to_double());
            } else {
                destination_->emplace(name, static_cast<int>(member));
            }
        } else if (const auto found = source_->find(name); found != source_->end()) {
            if constexpr (is_real) {
                member = gm::Real{found->second};
            } else {
                member = static_cast<Member>(gm::round(gm::Real{found->second}));
            }
        }
    }

private:
    VariableBinder(const Variables* read, Variables* written) : source_(read), destination_(written) {}

    const Variables* source_;
    Variables* destination_;
};

}  // namespace plumbline::engine
