#include "snapshot.hpp"

#include <windows.h>

#include <map>
#include <set>
#include <vector>

#include "patch.hpp"
#include "registry.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

using runner::access_memory;
using runner::Address;

constexpr Address variables_begin = 0x589000, variables_end = 0x70c000;  // .data and .bss

// The heap is Delphi's FastMM. It takes memory from Windows as pools of one size and as large blocks, and
// keeps a circular list of each.
constexpr Address pool_list = 0x590708, large_block_list = 0x5927ac;
constexpr std::size_t pool_size = 0x13fff0;
constexpr Address allocate_import = 0x70cb24, free_import = 0x70cb20;

using SavedRegions = std::map<void*, std::vector<char>>;
std::map<protocol::SnapshotId, SavedRegions> snapshots;
/// Every region is either pinned, because a snapshot needs its address, or new since the last snapshot.
std::set<void*> pinned_regions, new_regions;

void save_region(SavedRegions& regions, Address address, std::size_t size) {
    char* bytes = &access_memory<char>(address);
    regions[bytes].assign(bytes, bytes + size);
    pinned_regions.insert(bytes);
}

std::size_t get_large_block_size(Address block) {
    return access_memory<std::size_t>(block + 12) & ~std::size_t{0xf};
}

void* WINAPI allocate_tracked(void* address, SIZE_T size, DWORD type, DWORD protection) {
    void* region = VirtualAlloc(address, size, type, protection);
    if (region != nullptr) new_regions.insert(region);
    return region;
}

BOOL WINAPI free_unless_pinned(void* region, SIZE_T size, DWORD type) {
    if (pinned_regions.contains(region)) return TRUE;
    new_regions.erase(region);
    return VirtualFree(region, size, type);
}

}  // namespace

void save_snapshot(protocol::SnapshotId snapshot) {
    SavedRegions& regions = snapshots[snapshot];
    save_region(regions, variables_begin, variables_end - variables_begin);
    for (auto pool = access_memory<Address>(pool_list); pool != pool_list;
         pool = access_memory<Address>(pool)) {
        save_region(regions, pool, pool_size);
    }
    for (auto block = access_memory<Address>(large_block_list); block != large_block_list;
         block = access_memory<Address>(block)) {
        save_region(regions, block, get_large_block_size(block));
    }
    pinned_regions.merge(new_regions);
    new_regions.clear();
    save_registry(snapshot);
    overwrite_value(allocate_import, runner::get_address(allocate_tracked));
    overwrite_value(free_import, runner::get_address(free_unless_pinned));
}

void restore_snapshot(protocol::SnapshotId snapshot) {
    for (void* region : new_regions) VirtualFree(region, 0, MEM_RELEASE);
    new_regions.clear();
    for (const auto& [region, bytes] : snapshots.at(snapshot))
        std::memcpy(region, bytes.data(), bytes.size());
    restore_registry(snapshot);
}

}  // namespace plumbline::probe
