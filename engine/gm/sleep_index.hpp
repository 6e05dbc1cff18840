#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "gm/instance.hpp"
#include "gm/shape.hpp"

namespace plumbline::gm {

/// The sleeping instances of a room, filed by the rows and columns of cells that they occupy.
///
/// Each row and each column has a bit for every entry, so the entries in an area are the intersection of two
/// unions, and a query costs the same however many instances sleep elsewhere.
class SleepIndex {
public:
    struct Entry {
        Box box;   ///< The bounding box of the instance.
        int x, y;  ///< The pixel that contains its position.
        Slot slot;
        Object object;
    };

    /// The subsets of the entries.
    enum Subset : std::uint8_t {
        all,
        waiting_for_terrain,
        waiting_for_view,
        animating,         ///< The frame changes in every step.
        dynamic,           ///< The instance is not terrain, so the grid does not have it.
        new_since_plan,    ///< No activation pass has checked the instance since it fell asleep.
        new_in_this_step,  ///< The instance may have changed in this step.
        subset_count
    };
    using SubsetFlags = std::array<bool, subset_count>;

    void add(Instance& instance, const Box& box, const SubsetFlags& subsets);
    void remove(Instance& instance);
    void clear_subset(Subset subset) {
        for (Page& page : pages_) page.subsets[subset] = 0;
    }

    /// Calls `visit` for each entry of `subset`. In this function and those below, `visit` may remove the
    /// entry that it receives.
    template <class Visitor>
    [[gnu::always_inline]] void for_each(Subset subset, Visitor visit) const {
        for (const Page& page : pages_) page.for_each(page.subsets[subset], visit);
    }

    /// Calls `visit` for each entry whose instance this step may have changed.
    template <class Visitor>
    void for_each_changed(Visitor visit) const {
        for (const Page& page : pages_)
            page.for_each(page.subsets[animating] | page.subsets[new_in_this_step], visit);
    }

    /// Calls `visit` for each entry of `subset` whose box or position may be in `area`.
    template <class Visitor>
    [[gnu::always_inline]] void for_each_near(Subset subset, const Box& area, Visitor visit) const {
        for (const Page& page : pages_) {
            const EntryMask in_rows = page.subsets[subset] & unite_bands(page.rows, area.top, area.bottom);
            if (in_rows != 0)
                page.for_each(in_rows & unite_bands(page.columns, area.left, area.right), visit);
        }
    }

    /// Calls `visit` for each entry of `subset` whose box or position may be in exactly one of two areas.
    template <class Visitor>
    void for_each_swept(Subset subset, const Box& from, const Box& to, Visitor visit) const {
        const auto sweep_edge = [](const Bands& bands, int first, int second) {
            return first == second ? 0 : unite_bands(bands, std::min(first, second), std::max(first, second));
        };
        for (const Page& page : pages_) {
            if (page.subsets[subset] == 0) continue;
            const EntryMask swept = sweep_edge(page.columns, from.left, to.left) |
                                    sweep_edge(page.columns, from.right, to.right) |
                                    sweep_edge(page.rows, from.top, to.top) |
                                    sweep_edge(page.rows, from.bottom, to.bottom);
            page.for_each(page.subsets[subset] & swept, visit);
        }
    }

    void prefetch() const;

private:
    using EntryMask = std::uint64_t;
    static constexpr std::size_t page_size = 64;
    /// A band is a row or a column of cells. Bands that are 1,024 pixels apart share a mask.
    static constexpr int band_count = 64;
    using Bands = std::array<EntryMask, band_count>;

    struct Page {
        std::array<EntryMask, subset_count> subsets{};
        Bands rows{}, columns{};
        std::array<Entry, page_size> entries{};

        template <class Visitor>
        [[gnu::always_inline]] void for_each(EntryMask mask, Visitor&& visit) const {
            for (; mask != 0; mask &= mask - 1)
                visit(entries[static_cast<std::size_t>(std::countr_zero(mask))]);
        }
        /// Adds the entry to its bands, or removes it from them.
        void toggle_bands(std::size_t index);
    };

    /// Calls `visit` once for each band from pixel `first` to pixel `last`, and at least for that of `first`.
    template <class BandArray, class Visitor>
    [[gnu::always_inline]] static void for_each_band(BandArray& bands, int first, int last, Visitor visit) {
        int band = first >> 4;
        const int last_band = std::min(last >> 4, band + band_count - 1);
        do {
            visit(bands[static_cast<std::size_t>(band & (band_count - 1))]);
        } while (++band <= last_band);
    }

    [[gnu::always_inline]] static EntryMask unite_bands(const Bands& bands, int first, int last) {
        EntryMask mask = 0;
        for_each_band(bands, first, last, [&](EntryMask band) { mask |= band; });
        return mask;
    }

    std::vector<Page> pages_;
};

}  // namespace plumbline::gm
