#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "formats/trace/delta.hpp"

namespace plumbline {

/// Calls `visit(field, left_value, right_value)` for each field of two ranges of (field, value) pairs that
/// are sorted by `is_less`. A value is absent if its range lacks the field.
template <typename Range, typename Less, typename Visitor>
void merge_fields(const Range& left_fields, const Range& right_fields, Less is_less, Visitor visit) {
    auto right = right_fields.begin();
    for (const auto& [field, value] : left_fields) {
        for (; right != right_fields.end() && right->first != field && is_less(right->first, field); ++right)
            visit(right->first, Value(), right->second);
        const bool is_shared = right != right_fields.end() && right->first == field;
        visit(field, value, is_shared ? (right++)->second : Value());
    }
    for (; right != right_fields.end(); ++right) visit(right->first, Value(), right->second);
}

/// The fields of one instance, or of the world.
class Record {
public:
    explicit Record(Id id = world_id) : id_(id) {}

    Id get_id() const { return id_; }
    Name get_object() const { return (*this)[fields::object].get_name(); }

    /// Returns an absent value if the record has no such field.
    Value operator[](Name field) const {
        return field.is_standard() ? standard_values_[field.get_index()] : get_custom_field(field);
    }
    /// Returns the previous value.
    Value set_field(Name field, Value value) {
        return field.is_standard() ? std::exchange(standard_values_[field.get_index()], value)
                                   : set_custom_field(field, value);
    }

    /// Calls `visit(field, value)` for each field that is present, in trace order.
    template <typename Visitor>
    void for_each_field(Visitor visit) const {
        for (std::size_t index = 0; index < standard_values_.size(); ++index) {
            if (!standard_values_[index].is_absent()) visit(Name::from_index(index), standard_values_[index]);
        }
        for (const auto& [field, value] : custom_values_) {
            if (!value.is_absent()) visit(field, value);
        }
    }

    /// Calls `visit(field, value, other_value)` for each field that either record has, in trace order.
    template <typename Visitor>
    void for_each_field_pair(const Record& other, Visitor visit) const {
        const auto visit_if_present = [&](Name field, Value value, Value other_value) {
            if (!value.is_absent() || !other_value.is_absent()) visit(field, value, other_value);
        };
        for (std::size_t index = 0; index < standard_values_.size(); ++index)
            visit_if_present(Name::from_index(index), standard_values_[index], other.standard_values_[index]);
        merge_fields(custom_values_, other.custom_values_, std::less(), visit_if_present);
    }

private:
    Value get_custom_field(Name field) const;
    Value set_custom_field(Name field, Value value);

    Id id_;
    std::array<Value, standard_fields.size()> standard_values_{};
    std::map<Name, Value> custom_values_;
};

/// The world and all live instances at one step of a trace.
class TraceState {
public:
    const Record& get_world() const { return world_; }
    /// Returns the live instance with this id, the world for `world_id`, or null.
    const Record* find_record(Id id) const;
    /// Returns an absent value if there is no such instance or field.
    Value get_value(Id id, Name field) const;
    /// Returns the live instances by ascending id. Sorts on each call, so avoid calling it on every step.
    std::vector<const Record*> list_instances() const;
    std::size_t get_instance_count() const { return instances_.size(); }

    /// Applies `delta` in time proportional to its size. If `undo_log` is not null, appends the previous
    /// value of each changed or destroyed field to it.
    void apply_delta(const Delta& delta, std::vector<Assignment>* undo_log = nullptr);

private:
    Record world_;
    std::unordered_map<Id, Record> instances_;
};

/// Overwrites `delta` with the changes from `previous` to the given world and instances, for a source that
/// only has full states. A removed field is assigned an absent value. Apply `delta` to `previous` before the
/// next call.
void compute_delta(const TraceState& previous, const Record& world, std::span<const Record> instances,
                   Delta& delta);

}  // namespace plumbline
