#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/trace/state.hpp"

namespace plumbline {

/// Fields with their values, sorted by `has_lower_index`, without duplicates.
using FieldValues = std::vector<std::pair<Name, Value>>;

/// An order of names that is faster than the trace order.
constexpr bool has_lower_index(Name left, Name right) { return left.get_index() < right.get_index(); }

struct PortInstance {
    Id id = 0;  ///< The port's id.
    Name object;
    /// `image_index` of an instance that has no sprite. It only increases while the instance exists.
    std::optional<double> age;
    FieldValues built_ins;
    std::shared_ptr<const FieldValues> variables;  ///< Never null.
};

/// Consecutive frames share one `PortInstance` while the instance's text is unchanged.
struct PortInstanceEntry {
    std::shared_ptr<const PortInstance> instance;
    bool is_active = true;

    Id get_id() const { return instance->id; }
    Name get_object() const { return instance->object; }
};

/// One line of a `.jsonl` trace of the spelunky.ai port, converted to the trace format's field names.
struct PortFrame {
    std::optional<int> frame_number;  ///< Absent on the header.
    Selection filter;                 ///< Set only on the header.
    bool has_field_filter = false;    ///< Whether the header's filter has any field pattern.
    DumpLevel dump_level = DumpLevel::nothing;
    std::optional<Name> room;             ///< `room_name`.
    Value level;                          ///< `globals.currLevel`.
    std::optional<bool> is_custom_level;  ///< `globals.customLevel`.
    Record world;                         ///< Only standard fields.
    FieldValues extra_globals;
    /// Both lists are sorted by id. `instances` has no controller objects.
    std::vector<PortInstanceEntry> instances, controllers;
    std::optional<TracedDrawCalls> draw_calls;
};

/// The fields that a parser reads.
enum class PortDetail : std::uint8_t {
    standard,
    listed_fields,  ///< Every field that the line lists.
    all_variables,  ///< Also the alarms and array elements that the port omits because they were never set.
};

class PortFrameParser {
public:
    PortFrameParser();
    ~PortFrameParser();

    /// Call before the first frame is parsed.
    void set_detail(PortDetail detail);

    /// `line` must come from a `JsonStream`, which pads it. Throws `InputError` with no file location.
    PortFrame parse_line(std::string_view line);

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace plumbline
