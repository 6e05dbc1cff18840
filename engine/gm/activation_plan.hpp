#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "catalogue/object_set.hpp"
#include "gm/box.hpp"

namespace plumbline::gm {

/// The index of a call that reactivates a family or a region outside the view region. Calls are numbered in
/// the order in which the game makes them.
using ExemptionIndex = std::uint8_t;
inline constexpr ExemptionIndex max_exemptions = 16, not_exempt = max_exemptions;

/// The lowest exemption index of each object.
using ExemptionTable = std::array<ExemptionIndex, object_type_count>;

constexpr ExemptionTable make_exemption_table(
    std::initializer_list<std::pair<ExemptionIndex, Object>> exemptions) {
    ExemptionTable table{};
    table.fill(not_exempt);
    for (const auto& entry : exemptions) {
        get_family(entry.second).for_each([&](Object member) {
            table[to_index(member)] = std::min(table[to_index(member)], entry.first);
        });
    }
    return table;
}

struct ExemptRegion {
    ExemptionIndex exemption = not_exempt;
    Box box{};  ///< May be empty, and may change between steps.
};
inline constexpr std::size_t max_exempt_regions = 3;

/// The activation calls of one step: deactivate all instances outside `view_region`, activate all instances
/// inside it, and then apply each exemption in order.
struct ActivationPlan {
    Box view_region;
    const ExemptionTable& objects;
    std::array<ExemptRegion, max_exempt_regions> regions;
    /// Whether the plan also deactivates and reactivates an instance that the room does not model.
    bool forces_index_rebuild = false;

    /// Returns the lowest exemption that covers an instance of `object` at `box`, or `not_exempt`.
    constexpr ExemptionIndex find_exemption(Object object, const Box& box) const {
        ExemptionIndex first = objects[to_index(object)];
        for (const ExemptRegion& region : regions) {
            if (region.exemption < first && !region.box.empty() && region.box.overlaps(box))
                first = region.exemption;
        }
        return first;
    }
};

/// Returns the pixels that the runner activates for a corner, a width and a height.
constexpr Box make_region(Real left, Real top, Real width, Real height) {
    return {ceil(left), ceil(top), floor(left + width), floor(top + height)};
}

}  // namespace plumbline::gm
