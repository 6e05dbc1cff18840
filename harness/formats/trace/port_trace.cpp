#include "formats/trace/port_trace.hpp"

#include <array>
#include <format>
#include <utility>

#include "formats/trace/draw_call_scope.hpp"
#include "formats/trace/json_stream.hpp"
#include "formats/trace/port_deltas.hpp"
#include "formats/trace/port_frame.hpp"
#include "formats/trace/port_rooms.hpp"
#include "formats/trace/room_type.hpp"
#include "plumbline/world.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// The properties of the other side of a comparison that determine how frames are converted.
struct ReferenceProfile {
    bool is_from_boot = false;
    bool has_all_variables = false;
    bool has_draw_calls = false;
    std::optional<int> exit_step;  ///< The step on which a program that started at boot exits.
    int step_count = 0;            ///< Counted only for a run from boot.
};

ReferenceProfile read_reference_profile(const ReferenceOpener& open_reference) {
    ReferenceProfile profile;
    if (!open_reference) return profile;
    try {
        const std::unique_ptr<DeltaSource> reference = open_reference();
        profile.has_all_variables = reference->get_coverage().has_all_variables;
        profile.has_draw_calls = reference->get_coverage().has_draw_calls;
        Delta delta;
        profile.is_from_boot = reference->next(delta) && delta.get_entered_room() == Name(boot_room);
        for (; profile.is_from_boot && reference->next(delta); ++profile.step_count) {
            if (delta.get_entered_room() == Name()) profile.exit_step = profile.step_count;
        }
    } catch (const InputError&) {
        return profile;  // The comparison reads the reference again, and reports the error as the
                         // reference's.
    } catch (const Unmodelled&) {
        return profile;
    }
    return profile;
}

/// The recorder and a replay take different routes through the menus to a custom level. These variables hold
/// the level's name and author, the window's scale, and the time spent on that route.
constexpr auto menu_route_fields = std::to_array<std::string_view>(
    {"global.customLevelAuthor", "global.customLevelName", "global.firstCustomLevel",
     "global.prevCustomLevel", "oLoadLevel.author", "oLoadLevel.levelList", "oLoadLevel.levelName",
     "global.screenScale", "oScreen.screen_scale", "oScreen.str", "oGamepad.frame", "oGlobals.frame",
     "oLoadLevel.frame", "oMusic.frame", "oScreen.frame"});

class PortTraceReader final : public DeltaSource {
public:
    PortTraceReader(const std::filesystem::path& path, int first_frame, const ReferenceOpener& open_reference)
        : stream_(path), reference_(read_reference_profile(open_reference)), first_frame_(first_frame) {
        select_detail();
        bool has_frame = read_frame();
        const bool is_from_boot =
            reference_.is_from_boot || (first_frame == 0 && frame_.room == Name(boot_room));
        if (first_frame == automatic_first_frame)
            first_frame_ = is_from_boot ? 0 : has_frame ? find_first_frame(path) : staged_clip_frame;
        // Frames before the start belong to the game's menus.
        while (has_frame && get_frame_step() < start_step) has_frame = read_frame();
        if (!has_frame) {
            throw InputError(path, "",
                             std::format("the trace never reaches frame {}, which is step 0; if step 0 is "
                                         "another frame, pass --first-frame",
                                         first_frame_));
        }
        room_tracker_ = PortRoomTracker(is_from_boot);
        draw_call_scope_ = DrawCallScope(is_from_boot);
        coverage_.has_draw_calls = frame_.draw_calls.has_value();
        coverage_.first_step = get_frame_step();
        coverage_.omits_start = is_from_boot && first_frame_ == 0;
        if (!reference_.has_all_variables) return;
        if (!is_from_boot) {
            for (const std::string_view field : menu_route_fields)
                coverage_.selection.ignored_fields.emplace_back(field);
        }
        coverage_.has_all_variables = !has_field_filter_ && !frame_.extra_globals.empty();
        coverage_.unsupported_fields = {Name("mask"), Name("list_position"), Name("room_width"),
                                        Name("room_height")};
        coverage_.unread_data =
            std::format("the port's tiles, {}backgrounds and view settings, which a recording lacks",
                        reference_.has_draw_calls ? "" : "draw calls, ");
    }

    bool next(Delta& delta) override {
        if (!has_exited_ && next_step_ > get_frame_step() && !read_frame()) return false;
        if (has_exited_ && next_step_ == reference_.step_count) return false;
        const int step = next_step_++;
        delta.clear();
        if (has_exited_) {
            delta.draw_calls = frame_.draw_calls;
        } else if (step < get_frame_step()) {
            delta.dump_level = DumpLevel::nothing;
        } else if (step == reference_.exit_step && stream_.is_at_end()) {
            // The port marks an exit only by writing no further frame.
            has_exited_ = true;
            delta_builder_.leave_room(delta);
            delta.world.push_back({world_id, fields::room, Name()});
            delta.draw_calls = frame_.draw_calls;
        } else {
            convert_frame(delta);
        }
        delta.sort();
        // After a skipped step, the calls may be those of any step in the new room.
        if (was_step_skipped_ && delta.enters_room()) delta.draw_calls.reset();
        was_step_skipped_ = delta.dump_level == DumpLevel::nothing && step != start_step;
        draw_call_scope_.restrict_calls(delta);
        return true;
    }

    SourceCoverage get_coverage() const override { return coverage_; }

private:
    void select_detail() {
        if (reference_.has_all_variables)
            parser_.set_detail(has_field_filter_ ? PortDetail::listed_fields : PortDetail::all_variables);
    }

    void convert_frame(Delta& delta) {
        const bool enters_room =
            room_tracker_.apply_room_rules(frame_, get_play_status(frame_, coverage_.selection));
        delta.dump_level = frame_.dump_level;
        if (frame_.dump_level == DumpLevel::nothing) return;
        delta.draw_calls = std::move(frame_.draw_calls);
        delta_builder_.add_world(frame_, enters_room, delta);
        const bool has_extra_fields = reference_.has_all_variables && !room_tracker_.has_play_ended();
        if (has_extra_fields) delta_builder_.add_extra_globals(frame_, delta);
        is_room_change_pending_ = is_room_change_pending_ || enters_room;
        if (frame_.dump_level == DumpLevel::world) return;
        if (std::exchange(is_room_change_pending_, false)) delta_builder_.leave_room(delta);
        delta_builder_.add_instances(frame_, delta);
        if (has_extra_fields) delta_builder_.add_controllers(frame_, delta);
    }

    int get_frame_step() const {
        const int step = frame_.frame_number.value_or(0) - first_frame_;
        if (step >= max_steps)
            stream_.throw_error(std::format("the trace has more than {}", format_count(max_steps, "step")));
        return step;
    }

    /// Skips the frames in menus, and returns the frame that is step 0.
    int find_first_frame(const std::filesystem::path& path) {
        std::optional<int> last_menu_frame;
        while (get_play_status(frame_, coverage_.selection) == PlayStatus::menu) {
            last_menu_frame = frame_.frame_number;
            const Name menu_room = frame_.room.value_or(Name());
            if (!read_frame()) {
                throw InputError(path, "",
                                 std::format("no level starts: the last frame is in the menu {}; pass "
                                             "--first-frame with the frame that is step 0",
                                             menu_room.get_text()));
            }
        }
        if (!last_menu_frame) return staged_clip_frame;
        const int frame_number = frame_.frame_number.value_or(0);
        if (frame_number == *last_menu_frame + 1 &&
            get_play_status(frame_, coverage_.selection) == PlayStatus::playing)
            return frame_number + 1;
        // A skipped frame or a filter hides the start of the level.
        if (*last_menu_frame < staged_clip_frame - 1) return staged_clip_frame;
        throw InputError(
            path, "",
            std::format("the level starts on an unknown frame after frame {}; pass --first-frame "
                        "with the frame that is step 0",
                        *last_menu_frame));
    }

    /// Reads the next line that is not the header. Returns false at the end of the file.
    bool read_frame() {
        const std::optional<int> previous_frame_number = frame_.frame_number;
        while (!stream_.is_at_end()) {
            std::string_view text = parse_whole_line();
            const bool is_parsed = !text.empty();
            if (!is_parsed) text = stream_.read_value();
            try {
                if (!is_parsed) frame_ = parser_.parse_line(text);
                if (frame_.frame_number) {
                    if (frame_.frame_number <= previous_frame_number) {
                        throw InputError(std::format("frame {} follows frame {}; dump frames in order",
                                                     *frame_.frame_number,
                                                     previous_frame_number.value_or(0)));
                    }
                    return true;
                }
                if (previous_frame_number)
                    throw InputError("a header follows a frame; write each run to a separate file");
                coverage_.selection = frame_.filter;
                has_field_filter_ = frame_.has_field_filter;
                select_detail();
            } catch (const InputError& error) {
                // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a position, not a C string
                stream_.throw_error(error.what(), text.data());
            }
        }
        return false;
    }

    /// The fast path for one frame per line, which needs no scan for the end of the value. Consumes and
    /// returns the line if it is exactly one valid frame or header, and otherwise returns an empty string.
    std::string_view parse_whole_line() {
        if (!has_one_frame_per_line_) return {};
        stream_.buffer_line();
        const std::string_view text = stream_.peek_line_object();
        has_one_frame_per_line_ = !text.empty();
        if (text.empty()) return {};
        try {
            frame_ = parser_.parse_line(text);
        } catch (const InputError&) {
            has_one_frame_per_line_ = false;
            return {};
        }
        stream_.consume_text(text);
        return text;
    }

    JsonStream stream_;
    PortFrameParser parser_;
    ReferenceProfile reference_;
    int first_frame_;
    SourceCoverage coverage_;
    PortFrame frame_;
    PortRoomTracker room_tracker_;
    PortDeltaBuilder delta_builder_;
    DrawCallScope draw_call_scope_;
    int next_step_ = start_step;  ///< The step that the next call of `next` returns.
    bool has_one_frame_per_line_ = true;
    bool has_field_filter_ = false;
    bool is_room_change_pending_ = false;  ///< Whether the room has changed since the last list of instances.
    bool has_exited_ = false;
    bool was_step_skipped_ = false;
};

}  // namespace

std::unique_ptr<DeltaSource> open_port_trace(const std::filesystem::path& path, int first_frame,
                                             const ReferenceOpener& open_reference) {
    return std::make_unique<PortTraceReader>(path, first_frame, open_reference);
}

}  // namespace plumbline
