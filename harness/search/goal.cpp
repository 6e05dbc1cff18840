#include "search/goal.hpp"

#include <format>
#include <utility>

#include "formats/facts/vacuity.hpp"
#include "support/catalogue_names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline::search {
namespace {

using Mode = Fact::Mode;
using Subject = Fact::Subject;

constexpr std::string_view exit_keyword = "exit";
constexpr std::string_view win_keyword = "win";
constexpr std::string_view door_prefix = "exit:";
constexpr std::string_view level_exit_fact = "becomes outcome=between_levels";

[[noreturn]] void throw_goal_error(std::string_view text, std::string_view problem) {
    throw InputError(std::format("{} {}", quote_text(text), problem));
}

Fact parse_search_fact(std::string_view text, const Scenario& scenario) {
    Fact fact = parse_fact(text, max_steps, scenario.generate, scenario.boot.has_value());
    if (const auto reason = find_static_vacuity(fact)) throw_goal_error(text, "cannot be used: " + *reason);
    return fact;
}

Object parse_door(std::string_view name) {
    const Object door = parse_object_name(name);
    if (!is_a(door, parse_object_name("oExit")))
        throw_goal_error(name, "is not an exit object; try oXMarket or oXGold");
    return door;
}

}  // namespace

bool Goal::requires_leaving_level(const World& world) const {
    const Fact& fact = predicate.get_fact();
    if (fact.subject == Subject::outcome) return !fact.condition.is_satisfied_by(Name("dead"));
    if (fact.subject == Subject::world)
        return fact.condition.field == fields::level || fact.condition.field == fields::room;
    return fact.subject == Subject::destroy_count && get_target_object() && world.layouts();
}

std::optional<Object> Goal::get_target_object() const {
    if (door) return door;
    const std::string_view name = predicate.get_fact().object.get_text();
    return name.empty() || name == "oPlayer1" ? std::nullopt : object_named(name);
}

Goal parse_goal(std::string_view text, const Scenario& scenario) {
    text = trim_whitespace(text);
    const std::string word = to_lower_case(text);
    const auto make_goal = [&](std::string_view fact) {
        return Goal{std::string(text), WorldPredicate(parse_search_fact(fact, scenario))};
    };
    if (word == exit_keyword) return make_goal(level_exit_fact);
    if (word == win_keyword) {
        if (!scenario.generate)
            throw_goal_error(text, "needs a scenario with \"generate\"; a custom level ends at exit");
        return make_goal("outcome=won");
    }
    if (word.starts_with(door_prefix)) {
        Goal goal = make_goal(level_exit_fact);
        goal.door = parse_door(text.substr(door_prefix.size()));
        return goal;
    }
    if (text.find_first_of("+-=<>") == std::string_view::npos) {
        throw_goal_error(
            text, "is not a goal; give exit, exit:DOOR, win, or a fact such as +oExplosion or money>=10000");
    }
    Goal goal = make_goal(text);
    if (goal.predicate.get_fact().last_step.value_or(max_steps) < scenario.step_count)
        throw_goal_error(text, std::format("has a window that ends before the search starts at step {}",
                                           scenario.step_count));
    const Mode mode = goal.predicate.get_fact().mode;
    if (mode == Mode::always || mode == Mode::never)
        throw_goal_error(text, "is an invariant, not a goal; pass it to --keep");
    return goal;
}

WorldPredicate parse_invariant(std::string_view text, const Scenario& scenario) {
    Fact fact = parse_search_fact(trim_whitespace(text), scenario);
    if (fact.mode == Mode::becomes || (fact.counts_events() && fact.mode != Mode::never)) {
        throw_goal_error(text,
                         "is an event, not an invariant; pass it to --until, or forbid a + or - fact with !");
    }
    if (fact.counts_events() && (fact.condition.relation != Relation::greater_equal &&
                                 fact.condition.relation != Relation::greater)) {
        throw_goal_error(text, "could become true again after a violation; compare with > or >=");
    }
    if (fact.mode == Mode::sometime) {
        fact.mode = Mode::always;
        fact.text.insert(0, "always ");
    }
    return WorldPredicate(std::move(fact));
}

std::string replace_window(std::string_view fact, int first_step, int last_step) {
    return std::format("{} @{}{}", trim_whitespace(fact.substr(0, fact.find('@'))),
                       format_step_argument(first_step),
                       first_step == last_step ? "" : ".." + format_step_argument(last_step));
}

}  // namespace plumbline::search
