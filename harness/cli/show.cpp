
#include <algorithm>
#include <format>
#include <print>
#include <utility>

#include "cli/commands.hpp"
#include "cli/compare_flags.hpp"
#include "cli/run_argument.hpp"
#include "cli/step_option.hpp"
#include "compare/selection.hpp"
#include "inspect/events.hpp"
#include "inspect/field_history.hpp"
#include "inspect/state_text.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

/// Reads a run, and calls back for each step in a range.
class StepVisitor {
public:
    explicit StepVisitor(const RunArgument& run) : run_(run), source_(run.open_source()) {}

    int get_first_step() const { return source_->get_coverage().first_step; }
    const TraceState& get_state() const { return state_; }

    /// For each step in `range`, calls `before(step, delta)`, applies the delta to the state, and calls
    /// `after(step, delta)`. `range` may extend past either end of the trace, but must overlap the trace.
    template <typename Before, typename After>
    void visit_steps(StepRange range, Before before, After after) {
        if (range.last < get_first_step())
            throw InputError(run_.get_file(), "", "it begins at " + format_step(get_first_step()));
        Delta delta;
        int step = start_step;
        for (; step <= range.last && source_->next(delta); ++step) {
            const bool is_in_range = range.contains(step) && step >= get_first_step();
            if (is_in_range) before(step, delta);
            state_.apply_delta(delta);
            if (is_in_range) after(step, delta);
        }
        if (step <= range.first) throw InputError(run_.get_file(), "", "it ends at " + format_step(step - 1));
    }

private:
    const RunArgument& run_;
    std::unique_ptr<DeltaSource> source_;
    TraceState state_;
};

void ignore_step(int /*step*/, const Delta& /*delta*/) {}

class ShowCommand final : public Command {
public:
    Usage get_usage() override {
        return {
            "show",
            "Print one step of a trace, an object's fields over a range of steps, or a list of events",
            {{.names = "TRACE", .target = &file_, .help = "A trace, or a scenario to play", .required = true},
             {"--step", &steps_, "The step to show (default: the start), or a range such as 50..70", "N"},
             {"--events", &events_, "List spawns, destructions, damage, supply changes and room changes"},
             {"--object", &filter_options_.objects,
              "Only these objects, active or not (* and ? are wildcards)", "NAMES"},
             {"--ignore-object", &filter_options_.ignored_objects, "Exclude these objects", "NAMES"},
             {.names = "--id", .target = &id_, .help = "Only this instance", .value_name = "N", .minimum = 0},
             {"--field", &filter_options_.fields, "Only these fields, over a range", "NAMES"},
             make_first_frame_option(run_options_.first_frame),
             make_game_option(run_options_.play_options.game_path)},
            "Examples:\n"
            "  plumbline show water/swim --step 57\n"
            "  plumbline show water/swim --step 50..70 --object oPlayer1 --field y,yVel\n"
            "  plumbline show tree/felled-living --events"};
    }

    ExitStatus run() override {
        for (auto* lists :
             {&filter_options_.objects, &filter_options_.ignored_objects, &filter_options_.fields})
            split_at_commas(*lists);
        if (events_ && !filter_options_.fields.empty())
            throw InputError("--events cannot be combined with --field");
        const RunArgument run(file_, run_options_);
        StepVisitor visitor(run);
        if (events_) {
            list_events(visitor, steps_ ? parse_step_option(*steps_) : StepRange());
        } else if (id_ || !filter_options_.fields.empty() || (steps_ && steps_->contains(range_separator))) {
            print_field_history(run, visitor, steps_ ? parse_step_option(*steps_) : StepRange());
        } else {
            print_step(run, visitor, steps_ ? parse_step_option(*steps_).first : visitor.get_first_step());
        }
        return ExitStatus::ok;
    }

private:
    void print_step(const RunArgument& run, StepVisitor& visitor, int step) const {
        visitor.visit_steps({step, step}, ignore_step, [&](int /*step*/, const Delta& delta) {
            if (delta.dump_level == DumpLevel::nothing)
                throw InputError(run.get_file(), "", "it skips " + format_step(step));
            if (delta.dump_level == DumpLevel::world)
                std::print("The trace has no instances for this step; these are older.\n");
        });
        SelectionFilter filter(filter_options_);
        const std::string table = format_state(visitor.get_state(), filter);
        require_filters_to_match(filter_options_, filter.get_matched_patterns());
        const auto scenario = run.find_associated_scenario();
        const auto buttons = scenario ? get_step_buttons(*scenario, step) : std::nullopt;
        std::print("{}, {}{}\n{}", sanitize_line(run.get_name()), format_step(step),
                   buttons ? ", buttons held: " + format_buttons(*buttons) : "", sanitize_text(table));
    }

    void print_field_history(const RunArgument& run, StepVisitor& visitor, StepRange range) {
        if (filter_options_.objects.empty() && filter_options_.fields.empty() && !id_)
            filter_options_.objects = {"oPlayer1"};
        if (filter_options_.objects.empty() && !id_ &&
            std::ranges::none_of(filter_options_.fields, is_qualified_field))
            filter_options_.objects = {"oPlayer1", std::string(get_world_name().get_text())};
        SelectionFilter filter(filter_options_);
        FieldHistory history(filter, id_ ? std::optional<Id>(*id_) : std::nullopt);
        visitor.visit_steps(range, ignore_step, [&](int step, const Delta& delta) {
            history.add_step(step, visitor.get_state(), delta);
        });
        if (id_ && history.empty())
            throw InputError(run.get_file(), "",
                             std::format("instance #{} has no selected field in these steps", *id_));
        require_filters_to_match(filter_options_, filter.get_matched_patterns());
        const auto scenario = run.find_associated_scenario();
        std::print("{}: a row for each step that changes it\n{}", sanitize_line(run.get_name()),
                   sanitize_text(history.format_tables(scenario ? make_button_timeline(*scenario)
                                                                : std::vector<Buttons>())));
    }

    static bool is_qualified_field(const std::string& field) { return field.contains('.'); }

    void list_events(StepVisitor& visitor, StepRange range) const {
        SelectionFilter filter(filter_options_);
        const auto is_filtered_out = [&](const Event& event) {
            const bool passes = filter.is_included(event.id == world_id ? get_world_name() : event.object);
            return event.type != Event::Type::room && event.field != fields::level &&
                   (!passes || (id_ && std::cmp_not_equal(event.id, *id_)));
        };
        const auto print = [&](int step, const Delta& delta) {
            if (step == visitor.get_first_step()) return;
            std::vector<Event> events = extract_events(visitor.get_state(), delta);
            std::erase_if(events, is_filtered_out);
            std::print("{}", sanitize_text(format_events(step, events)));
        };
        // A filter is valid if it matches an object in any room, even if that object has no events.
        visitor.visit_steps(range, print, [&](int /*step*/, const Delta& delta) {
            for (const auto& [id, field, value] : delta.spawn) {
                if (field == fields::object) filter.is_included(value.get_name());
            }
        });
        for (const Record* instance : visitor.get_state().list_instances())
            filter.is_included(instance->get_object());
        filter.is_included(get_world_name());
        require_filters_to_match(filter_options_, filter.get_matched_patterns());
    }

    std::filesystem::path file_;
    std::optional<std::string> steps_;
    std::optional<int> id_;
    bool events_ = false;
    CompareOptions filter_options_;
    RunOptions run_options_;
};

}  // namespace

std::unique_ptr<Command> make_show_command() { return std::make_unique<ShowCommand>(); }

}  // namespace plumbline
