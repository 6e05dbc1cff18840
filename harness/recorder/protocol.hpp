#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "formats/trace/draw_call_type.hpp"
#include "plumbline/boot.hpp"

/// The protocol between the recorder and the probe, over the game process's standard streams.
///
/// A packet is a 32-bit size followed by that many bytes. The recorder sends a job, which is one packet of
/// commands. The probe replies with one packet per report; the last report is `ReportType::done`.
namespace plumbline::protocol {

enum class Command : std::uint8_t {
    list_names,          ///< Reports the name of every resource and variable.
    install_fast_paths,  ///< Skips runner work that cannot affect state.
    save_snapshot,       ///< `SnapshotId`. Saves the game's memory and its high-score table.
    restore_snapshot,    ///< `SnapshotId`
    set_high_score,      ///< rank from 1 (i32), value (i32), name (text)
    start_game,          ///< seed (i32). Builds the first room, which requests the intro.
    run_gml,             ///< text
    replace_literal,     ///< script (text), literal ordinal (u32), replacement text of the same length
    send_input,          ///< See `Writer::write_input`.
    change_room,         ///< Returns to the main loop, which performs the pending room change.
    run_main_loop,       ///< Runs one main loop iteration: a step, then any room change.
    run_step,            ///< Runs a step, and returns to the main loop only if the room changes.
    set_watch_list,      ///< Two length-prefixed lists of u32: see `WatchList`.
    dump,                ///< Reports the changes since the last dump, and ends with `ReportType::world`.
    capture_draw_calls,  ///< Reports each draw call from now until the end of the job.
    read_clock,          ///< Reports the processor time and the step count.
};

enum class SnapshotId : std::uint8_t {
    before_start,  ///< The runner has loaded the game, and has run no GML.
    title_screen,
};

enum class ReportType : std::uint8_t {
    name,       ///< `NameKind`, text. Indices count per kind; built-ins and variables share one count.
    room,       ///< The room (i32) that the last step entered, or `no_room`. Destroys all earlier instances.
    instance,   ///< `InstanceHeader`, then the variable values that changed
    destroyed,  ///< id (i32)
    world,      ///< The variable values that changed. After a room change, all of them.
    draw_call,  ///< `DrawCallType`, sprite or background (i32), text, then the doubles of a `RunnerDrawCall`
    clock,      ///< processor seconds that the game has used (double), steps that it has run (u32)
    failure,    ///< text. The game then exits.
    done,
};

/// The room after the game has ended the program. The process continues, and can restore a snapshot.
inline constexpr std::int32_t no_room = -1;

/// With the game's process id appended, the key of HKEY_CURRENT_USER that replaces all of it for the game.
inline constexpr const char* registry_key_prefix = "Software\\Plumbline-";

enum class NameKind : std::uint8_t { object, sprite, background, room, built_in, variable };

/// Selects the variables that dumps contain, and the rooms in which the job continues.
struct WatchList {
    std::vector<std::uint32_t> variables;  ///< If empty, selects all variables.
    std::vector<std::uint32_t> rooms;      ///< The job ends after the report of any other room.
};

struct InstanceHeader {
    std::int32_t id, object, sprite, active;

    bool operator==(const InstanceHeader&) const = default;
};

/// A variable value is encoded as the variable's index (u32), then an element (u32) if the index has
/// `element_flag`, then text if the index has `text_flag`, or else a double.
inline constexpr std::uint32_t text_flag = 0x8000'0000, element_flag = 0x4000'0000;
/// The element of `array[row, column]` is `row * array_row_length + column`. Element 0 is the plain variable.
inline constexpr std::uint32_t array_row_length = 32000;

/// Appends values in the byte order that both sides share.
class Writer {
public:
    template <typename Value>
    Writer& write(const Value& value) {
        bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        return *this;
    }
    /// Writes a size, then the bytes. Text and packets share this encoding.
    Writer& write_text(std::string_view text) {
        write(static_cast<std::uint32_t>(text.size()));
        bytes_.append(text);
        return *this;
    }
    Writer& write_list(const std::vector<std::uint32_t>& list) {
        write(static_cast<std::uint32_t>(list.size()));
        for (const std::uint32_t item : list) write(item);
        return *this;
    }
    Writer& write_input(const InputEvent& event) {
        return write(event.type).write(event.key).write(event.mouse_button).write(event.x).write(event.y);
    }

    const std::string& get_bytes() const { return bytes_; }
    void clear() { bytes_.clear(); }

private:
    std::string bytes_;
};

/// Reads the output of a `Writer`. Throws `std::runtime_error` on a read past the end.
class Reader {
public:
    Reader() = default;
    explicit Reader(std::string_view bytes) : remaining_(bytes) {}

    template <typename Value>
    Value read() {
        Value value;
        const std::string_view encoded = read_bytes(sizeof value);
        std::memcpy(&value, encoded.data(), encoded.size());
        return value;
    }
    std::string_view read_text() { return read_bytes(read<std::uint32_t>()); }
    std::vector<std::uint32_t> read_list() {
        std::vector<std::uint32_t> list;
        for (auto remaining = read<std::uint32_t>(); remaining > 0; --remaining)
            list.push_back(read<std::uint32_t>());
        return list;
    }
    InputEvent read_input() {
        return {read<InputEvent::Type>(), read<KeyCode>(), read<MouseButton>(), read<int>(), read<int>()};
    }

    bool empty() const { return remaining_.empty(); }

private:
    std::string_view read_bytes(std::size_t size) {
        if (size > remaining_.size()) throw std::runtime_error("truncated message from the game's probe");
        const std::string_view bytes = remaining_.substr(0, size);
        remaining_.remove_prefix(size);
        return bytes;
    }

    std::string_view remaining_;
};

}  // namespace plumbline::protocol
