#include "levels/layouts/game_archive.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <span>
#include <stdexcept>

namespace plumbline::engine {
namespace {

/// Reverses the runner's encryption: byte swaps, followed by a substitution chained to the previous byte.
std::string decrypt_resources(std::string_view stored, std::string_view table) {
    const auto byte = [](char value) { return static_cast<std::uint8_t>(value); };
    std::array<std::size_t, 256> index_in_table{};
    for (std::size_t i = 0; i < table.size(); ++i) index_in_table[byte(table[i])] = i;

    std::string data(stored);
    for (std::size_t i = 1; i < data.size(); ++i) {
        data[i] = static_cast<char>(index_in_table[byte(stored[i])] - byte(stored[i - 1]) - i);
    }
    for (std::size_t i = data.size(); i-- > 0;) {
        std::swap(data[i], data[i - std::min<std::size_t>(i, byte(table[i % table.size()]))]);
    }
    return data;
}

std::string extract_resources(std::string_view executable) {
    constexpr std::size_t runner_size = 2'000'000, header_size = 16, table_size = 256;
    ByteReader file(executable);
    file.read_bytes(runner_size + header_size);
    for (int blob = 0; blob < 3; ++blob) file.read_blob();  // The settings, and a library with its name.
    const std::size_t padding_before = file.read_uint32(), padding_after = file.read_uint32();
    file.skip_words(padding_before);
    const std::string_view table = file.read_bytes(table_size);
    file.skip_words(padding_after);
    return decrypt_resources(file.read_blob(), table);
}

/// Reads a version, an entry count, and `blobs_per_entry` blobs for each entry.
std::vector<std::string_view> read_section(ByteReader& resources, std::size_t blobs_per_entry = 1) {
    resources.skip_words(1);
    std::vector<std::string_view> blobs;
    for (std::size_t remaining = resources.read_uint32() * blobs_per_entry; remaining > 0; --remaining)
        blobs.push_back(resources.read_blob());
    return blobs;
}

/// Inflates `packed` until `buffer` is full or the data ends, and returns the inflated bytes.
std::string_view inflate_into(std::span<char> buffer, std::string_view packed) {
    uLongf size = buffer.size();
    uncompress(reinterpret_cast<Bytef*>(buffer.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
               packed.size());
    return {buffer.data(), size};
}

GameArchive::Resource inflate_resource(std::string_view packed, std::span<char> buffer) {
    const std::string_view bytes = inflate_into(buffer, packed);
    ByteReader resource(bytes);
    if (resource.read_uint32() == 0) return {};
    const std::string_view name = resource.read_blob();
    constexpr std::size_t words_before_body = 3;  // The in-use flag, name length and version.
    resource.skip_words(1);
    return {std::string{name}, std::string{bytes.substr(name.size() + 4 * words_before_body)}};
}

std::vector<GameArchive::Resource> inflate_section(const std::vector<std::string_view>& section) {
    std::string buffer(std::size_t{16} << 20U, '\0');
    std::vector<GameArchive::Resource> resources;
    resources.reserve(section.size());
    for (const std::string_view packed : section) resources.push_back(inflate_resource(packed, buffer));
    return resources;
}

/// Returns the body of the resource `name`. Inflates only the names of the other resources.
std::string inflate_named_resource(const std::vector<std::string_view>& section, std::string_view name) {
    constexpr std::size_t name_offset = 8;
    std::string buffer(std::size_t{256} << 10U, '\0');
    for (const std::string_view packed : section) {
        if (!inflate_into(std::span{buffer}.first(name_offset + name.size()), packed).ends_with(name))
            continue;
        if (GameArchive::Resource found = inflate_resource(packed, buffer); found.name == name)
            return std::move(found.body);
    }
    throw std::invalid_argument(std::string{"the executable has no resource named "}.append(name));
}

/// Appends the arguments of each action of each event of `object`. The argument of a code action is its GML.
void append_event_code(ByteReader object, std::vector<std::string>& code) {
    object.skip_words(7);  // The sprite, flags, depth, parent and mask.
    for (int remaining_types = object.read_int32() + 1; remaining_types > 0; --remaining_types) {
        while (object.read_int32() != -1) {  // The event's number within its type.
            object.skip_words(1);
            for (int remaining_actions = object.read_int32(); remaining_actions > 0; --remaining_actions) {
                object.skip_words(8);
                for (int i = 0; i < 2; ++i)
                    object.read_blob();  // The action's function and its library code.
                object.skip_words(1);
                object.skip_words(object.read_uint32() +
                                  std::size_t{2});  // The argument types, and two flags.
                for (int remaining = object.read_int32(); remaining > 0; --remaining)
                    code.emplace_back(object.read_blob());
                object.skip_words(1);
            }
        }
    }
}

}  // namespace

std::string read_known_executable(const std::filesystem::path& path) {
    constexpr std::uintmax_t known_size = 3'076'719;
    constexpr uLong known_crc = 0xe3d204e3;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw std::invalid_argument(error.message() + "; give the path of Spelunky.exe itself");
    if (size == known_size) {
        std::string bytes(known_size, '\0');
        if (!std::ifstream(path, std::ios::binary).read(bytes.data(), known_size))
            throw std::invalid_argument("cannot read the file");
        if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) == known_crc) return bytes;
    }
    throw std::invalid_argument(
        "this is not the unmodified Spelunky Classic 1.1 executable, which has 3076719 bytes and the CRC-32 "
        "e3d204e3");
}

std::string_view ByteReader::read_bytes(std::size_t size) {
    if (size > remaining_.size()) {
        throw std::invalid_argument("unexpected end of data: expected " + std::to_string(size) + " bytes, " +
                                    std::to_string(remaining_.size()) + " remain");
    }
    const std::string_view bytes = remaining_.substr(0, size);
    remaining_.remove_prefix(size);
    return bytes;
}

std::uint32_t ByteReader::read_uint32() {
    std::uint32_t value = 0, shift = 0;
    for (const char byte : read_bytes(4))
        value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << 8 * shift++;
    return value;
}

GameArchive::GameArchive(std::string_view executable) : resources_(extract_resources(executable)) {
    ByteReader resources(resources_);
    resources.skip_words(resources.read_uint32());  // Padding.
    resources.skip_words(8);                        // The game id, and the empty extension list.
    read_section(resources);                        // Triggers.
    read_section(resources, 2);                     // Constants.
    read_section(resources);                        // Sounds.
    sprites_ = read_section(resources);
    backgrounds_ = read_section(resources);
    read_section(resources);  // Paths.
    scripts_ = read_section(resources);
    for (int i = 0; i < 2; ++i) read_section(resources);  // Fonts and time lines.
    objects_ = read_section(resources);
    rooms_ = read_section(resources);
}

std::vector<GameArchive::Resource> GameArchive::read_sprites() const { return inflate_section(sprites_); }
std::vector<GameArchive::Resource> GameArchive::read_objects() const { return inflate_section(objects_); }

std::vector<GameArchive::Resource> GameArchive::read_backgrounds() const {
    return inflate_section(backgrounds_);
}

std::vector<std::string> GameArchive::read_all_code() const {
    std::vector<std::string> code;
    for (const auto& [name, body] : inflate_section(scripts_)) {
        if (!name.empty()) code.emplace_back(ByteReader{body}.read_blob());
    }
    for (const auto& [name, body] : read_objects()) {
        if (!name.empty()) append_event_code(ByteReader{body}, code);
    }
    return code;
}

std::string GameArchive::read_script(std::string_view name) const {
    return std::string{ByteReader{inflate_named_resource(scripts_, name)}.read_blob()};
}

std::string GameArchive::read_object_name(int object_index) const {
    std::array<char, 64> header{};
    return inflate_resource(objects_.at(static_cast<std::size_t>(object_index)), header).name;
}

std::vector<GameArchive::InstanceRecord> GameArchive::read_room_instances(std::string_view name) const {
    const std::string unpacked = inflate_named_resource(rooms_, name);
    ByteReader room(unpacked);
    room.read_blob();                                           // Caption.
    room.skip_words(6);                                         // Size, speed and colour.
    room.read_blob();                                           // Creation code.
    room.skip_words(std::size_t{room.read_uint32()} * 10 + 1);  // Backgrounds, and the views-enabled flag.
    room.skip_words(std::size_t{room.read_uint32()} * 14);      // Views.
    std::vector<InstanceRecord> instances;
    for (std::uint32_t remaining = room.read_uint32(); remaining > 0; --remaining) {
        instances.push_back({room.read_int32(), room.read_int32(), room.read_int32(), room.read_int32()});
        room.read_blob();  // Instance creation code, which is empty in this game.
    }
    return instances;
}

std::vector<std::string_view> extract_string_literals(std::string_view gml) {
    const auto read_until = [&](std::size_t opening_length, std::string_view closing) {
        gml.remove_prefix(opening_length);
        const std::string_view contents = gml.substr(0, gml.find(closing));
        gml.remove_prefix(std::min(gml.size(), contents.size() + closing.size()));
        return contents;
    };
    std::vector<std::string_view> literals;
    while (!gml.empty()) {
        if (gml.starts_with("//")) {
            read_until(2, "\n");
        } else if (gml.starts_with("/*")) {
            read_until(2, "*/");
        } else if (gml.starts_with('"') || gml.starts_with('\'')) {
            literals.push_back(read_until(1, gml.substr(0, 1)));
        } else {
            gml.remove_prefix(1);
        }
    }
    return literals;
}

}  // namespace plumbline::engine
