#pragma once

#include "gm/instance.hpp"

namespace plumbline::engine {

/// A pointer to a member that only some structs have. It reads as zero for other structs, without a branch.
template <class Value>
class MemberOrZero {
public:
    constexpr MemberOrZero() = default;
    template <class InstanceType>
    constexpr explicit MemberOrZero(Value InstanceType::* member)
        : member_(static_cast<Value gm::Instance::*>(member)), exists_(true) {}

    Value get_value(const gm::Instance& instance) const {
        return (exists_ ? &instance : &zero_instance)->*member_;
    }

private:
    struct ZeroInstance : gm::Instance {
        Value zero{};
    };
    static constexpr ZeroInstance zero_instance{};

    Value gm::Instance::* member_ = static_cast<Value gm::Instance::*>(&ZeroInstance::zero);
    bool exists_ = false;
};

}  // namespace plumbline::engine
