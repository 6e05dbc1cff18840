#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline::engine {

/// Reads little-endian 32-bit integers and length-prefixed blobs. Throws `std::invalid_argument` past the
/// end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : remaining_(bytes) {}

    bool is_at_end() const { return remaining_.empty(); }
    std::string_view read_bytes(std::size_t size);
    std::uint32_t read_uint32();
    int read_int32() { return static_cast<std::int32_t>(read_uint32()); }
    void skip_words(std::size_t count) { read_bytes(4 * count); }
    std::string_view read_blob() { return read_bytes(read_uint32()); }

private:
    std::string_view remaining_;
};

/// Returns the bytes of Spelunky.exe. Throws `std::invalid_argument` for any other file.
std::string read_known_executable(const std::filesystem::path& path);

/// The resources of a GameMaker 8.0 executable. Throws `std::invalid_argument` for anything else.
class GameArchive {
public:
    explicit GameArchive(std::string_view executable);
    GameArchive(const GameArchive&) = delete;
    GameArchive& operator=(const GameArchive&) = delete;

    std::string read_script(std::string_view name) const;

    std::string read_object_name(int object_index) const;

    struct InstanceRecord {
        int x, y, object, id;
    };
    /// Returns the initial instances of the room `name`, in stored order.
    std::vector<InstanceRecord> read_room_instances(std::string_view name) const;

    struct Resource {
        std::string name, body;  ///< Both are empty for an unused resource index.
    };
    std::vector<Resource> read_sprites() const;
    std::vector<Resource> read_objects() const;
    std::vector<Resource> read_backgrounds() const;
    /// Returns the GML of every script and every event.
    std::vector<std::string> read_all_code() const;

private:
    std::string resources_;
    std::vector<std::string_view> sprites_, backgrounds_, scripts_, objects_, rooms_;  // Each is deflated.
};

/// Returns the string literals of `gml` in order, without quotes. Skips comments.
std::vector<std::string_view> extract_string_literals(std::string_view gml);

}  // namespace plumbline::engine
