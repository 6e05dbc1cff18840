#include "gm/sleep_index.hpp"

#include <utility>

#include "gm/prefetch.hpp"

namespace plumbline::gm {

void SleepIndex::Page::toggle_bands(std::size_t index) {
    const Entry& entry = entries[index];
    const Box extent = entry.box | Box{entry.x, entry.y, entry.x, entry.y};
    const auto toggle_bit = [&](EntryMask& band) { band ^= EntryMask{1} << index; };
    for_each_band(rows, extent.top, extent.bottom, toggle_bit);
    for_each_band(columns, extent.left, extent.right, toggle_bit);
}

void SleepIndex::add(Instance& instance, const Box& box, const SubsetFlags& subsets) {
    const auto has_free_entry = [](const Page& page) { return ~page.subsets[all] != 0; };
    const auto page_index =
        static_cast<std::size_t>(std::ranges::find_if(pages_, has_free_entry) - pages_.begin());
    Page& page = page_index < pages_.size() ? pages_[page_index] : pages_.emplace_back();
    const auto index = static_cast<std::size_t>(std::countr_one(page.subsets[all]));
    page.entries[index] = {box, floor(instance.x), floor(instance.y), instance.slot, instance.object};
    page.toggle_bands(index);
    for (std::size_t subset = 0; subset < subset_count; ++subset)
        page.subsets[subset] |= EntryMask{subsets[subset]} << index;
    instance.sleep_entry = static_cast<std::uint16_t>(page_index * page_size + index + 1);
}

void SleepIndex::remove(Instance& instance) {
    const std::size_t entry_index = std::exchange(instance.sleep_entry, 0) - 1U;
    Page& page = pages_[entry_index / page_size];
    page.toggle_bands(entry_index % page_size);
    for (EntryMask& subset : page.subsets) subset &= ~(EntryMask{1} << entry_index % page_size);
}

void SleepIndex::prefetch() const {
    for (const Page& page : pages_) gm::prefetch(&page, page.entries.data());
    for (const Page& page : pages_)
        gm::prefetch(page.entries.data(), page.entries.data() + std::bit_width(page.subsets[all]));
}

}  // namespace plumbline::gm
