#include <algorithm>
#include <format>
#include <print>

#include "cli/commands.hpp"
#include "cli/step_option.hpp"
#include "formats/import/clip_scale.hpp"
#include "formats/import/import.hpp"
#include "formats/import/scenario_file.hpp"
#include "formats/import/scenario_paths.hpp"
#include "render/frame_writer.hpp"
#include "render/frames.hpp"
#include "render/image.hpp"
#include "render/reference_comparer.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace fs = std::filesystem;
namespace {

class RenderCommand final : public Command {
public:
    Usage get_usage() override {
        return {"render",
                "Draw the game's frames as PNG, GIF or video, or compare them with a screenshot or a video",
                {{.names = "SCENARIO",
                  .target = &file_,
                  .help = "The scenario, replay or clip spec to play",
                  .required = true},
                 {"-o,--output", &output_,
                  "A .png, .gif, .mp4 or .webm; with --against, the marked image (default: difference.png)",
                  "FILE"},
                 {"--step", &step_text_,
                  "A step, or a range such as 50..70 (default: a clip's poster or frames, otherwise the last "
                  "step or all steps)",
                  "N"},
                 make_number_option(
                     "--scale", &scale_,
                     "Enlarge N times, up to 8 (default: 2 for a clip or a video, otherwise 1)", "N"),
                 {"--whole-level", &draws_whole_level_, "Draw the entire room instead of the view"},
                 {"--against", &reference_file_, "Compare with this screenshot or video", "FILE"},
                 make_game_option(play_options_.game_path)},
                "Examples:\n"
                "  plumbline render water/swim --step 90 -o swim.png\n"
                "  plumbline render wiki/clips/tree/climb.toml -o climb.mp4\n"
                "  plumbline render wiki/clips/tree/climb.toml --against climb.mp4"};
    }

    ExitStatus run() override {
        if (output_.empty() && reference_file_.empty()) throw InputError("give -o FILE or --against FILE");
        if (scale_ > max_scale) throw InputError(std::format("--scale must be from 1 to {}", max_scale));
        if (scale_ && !reference_file_.empty())
            throw InputError("--scale cannot be combined with --against, which uses the scale of its file");
        if (output_.empty()) output_ = "difference.png";
        scenario_ = read_scenario(find_scenario(file_));
        for (const fs::path& input : {scenario_.file, reference_file_}) {
            if (is_same_file(output_, input)) throw InputError(output_, "", "is an input; choose another -o");
        }
        try {
            return reference_file_.empty() ? write_output() : compare_with_reference();
        } catch (const UnmodelledStepError& stop) {
            throw Unmodelled(std::format("{}: {}; no file was written",
                                         sanitize_line(scenario_.file.string()), stop.what()));
        }
    }

private:
    static constexpr int max_scale = 8;

    ExitStatus write_output() const {
        const MediaFormat format = get_media_format(output_);
        const StepRange steps = select_steps(format == MediaFormat::png);
        const bool is_numbered =
            format == MediaFormat::png && step_text_ && step_text_->contains(range_separator);
        const int scale = select_scale(format);
        const std::unique_ptr<FrameWriter> writer =
            is_numbered                  ? make_numbered_png_writer(output_, steps, make_metadata())
            : format == MediaFormat::png ? make_png_writer(output_, make_metadata())
            : format == MediaFormat::gif ? make_gif_writer(output_, make_metadata())
                                         : make_video_writer(output_, make_metadata());
        FrameSize size;
        render_steps(steps, [&](int step, const Image& frame) {
            if (step > steps.first && !is_numbered &&
                (frame.width != size.width || frame.height != size.height)) {
                throw InputError(output_, "",
                                 std::format("the room's size changes at step {}; end --step before it, or "
                                             "write numbered PNGs",
                                             step));
            }
            size = {frame.width, frame.height};
            writer->write_frame(enlarge_image(frame, scale));
        });
        writer->commit();

        const auto format_path = [&](int step) {
            return sanitize_line(
                (is_numbered ? get_numbered_path(output_, step, steps.last) : output_).string());
        };
        std::println("Wrote {}{}: {}, {}x{}", format_path(steps.first),
                     is_numbered && steps.last > steps.first ? " to " + format_path(steps.last) : "",
                     format_steps(steps), size.width * scale, size.height * scale);
        return ExitStatus::ok;
    }

    ExitStatus compare_with_reference() const {
        if (to_lower_case(output_.extension().string()) != ".png")
            throw InputError(output_, "", "with --against, -o is the marked image; end the name in .png");
        ReferenceComparer comparer(reference_file_);
        const StepRange steps = select_steps(comparer.is_still_image());
        render_steps(steps, [&](int step, const Image& frame) { comparer.compare_frame(step, frame); });
        const ReferenceComparison comparison = comparer.finish_comparison();
        std::print("{}, {}\n{}", sanitize_line(reference_file_.string()), format_steps(steps),
                   comparison.report);
        if (comparison.marked_image) {
            const std::unique_ptr<FrameWriter> writer = make_png_writer(output_, make_metadata());
            writer->write_frame(*comparison.marked_image);
            writer->commit();
            std::println("Wrote {}: the file's frame, the rendered frame, and the difference in magenta",
                         sanitize_line(output_.string()));
        }
        return comparison.is_match ? ExitStatus::ok : ExitStatus::mismatch;
    }

    void render_steps(StepRange steps, const FrameCallback& on_frame) const {
        const fs::path& game = play_options_.game_path;
        if (game.empty()) {
            std::println(stderr,
                         "Drawing hit shapes in flat colours; for the game's art, give --game Spelunky.exe");
        }
        ProgressBar progress("Rendering", static_cast<std::size_t>(steps.last - steps.first) + 1);
        render_frames(scenario_, play_options_, game.empty() ? Art::get_hit_shapes() : Art::read_game(game),
                      steps, draws_whole_level_ ? DrawExtent::whole_room : DrawExtent::view,
                      [&](int step, const Image& frame) {
                          on_frame(step, frame);
                          progress.advance();
                      });
    }

    StepRange select_steps(bool is_still_image) const {
        const int last_step = scenario_.step_count - 1;
        const ClipRange clip = scenario_.clip.value_or(ClipRange{0, last_step, last_step});
        StepRange steps = is_still_image ? StepRange{clip.poster_step, clip.poster_step}
                                         : StepRange{clip.first_step, clip.last_step};
        if (step_text_) {
            steps = parse_step_option(*step_text_);
            if (step_text_->starts_with(range_separator)) steps.first = 0;
            if (step_text_->ends_with(range_separator)) steps.last = std::max(steps.first, last_step);
        }
        if (std::min(steps.first, steps.last) >= 0 && steps.last <= last_step) return steps;
        throw InputError(scenario_.file, "",
                         std::format("{} has no frame: the scenario has {}, numbered from 0",
                                     format_step(steps.first < 0 ? steps.first : steps.last),
                                     format_count(scenario_.step_count, "step")));
    }

    /// A video stores colour at half resolution, so at scale 1 neighbouring game pixels would share a colour.
    int select_scale(MediaFormat format) const {
        if (scale_) return *scale_;
        if (scenario_.clip && get_file_format(scenario_.file) == FileFormat::clip)
            return read_clip_scale(scenario_.file, max_scale);
        return scenario_.clip || format == MediaFormat::mp4 || format == MediaFormat::webm
                   ? default_clip_scale
                   : 1;
    }

    MediaMetadata make_metadata() const {
        return {.has_game_art = !play_options_.game_path.empty(), .title = sanitize_line(scenario_.title)};
    }

    static std::string format_steps(StepRange steps) {
        return steps.first == steps.last ? format_step(steps.first)
                                         : std::format("steps {}..{}", steps.first, steps.last);
    }

    fs::path file_, output_, reference_file_;
    std::optional<std::string> step_text_;
    std::optional<int> scale_;
    bool draws_whole_level_ = false;
    PlayOptions play_options_;
    Scenario scenario_;
};

}  // namespace

std::unique_ptr<Command> make_render_command() { return std::make_unique<RenderCommand>(); }

}  // namespace plumbline
