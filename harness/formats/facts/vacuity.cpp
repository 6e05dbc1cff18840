#include "formats/facts/vacuity.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <utility>
#include <vector>

#include "plumbline/world.hpp"
#include "support/catalogue_names.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The integers from `minimum` to `maximum`, inclusive.
struct IntegerRange {
    double minimum = -infinity, maximum = infinity;
};

/// The values that a numeric field or a count can have. An empty domain stands for every real number.
using Domain = std::vector<IntegerRange>;

Domain get_facing_domain(Name name) {
    constexpr IntegerRange enemy_values{0, 1}, player_values{18, 19};
    if (name.get_text() == "oPlayer1") return {player_values};
    const std::optional<Object> object = object_named(name.get_text());
    if (object && is_a(*object, parse_object_name("oEnemy"))) return {enemy_values};
    return {enemy_values, player_values};
}

/// An empty `field` represents a count.
Domain get_domain(const Fact& fact, Name field) {
    if (std::ranges::contains(fact.extra_fields, field)) return {};
    const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, field.get_text()) != names.end();
    };
    if (is_one_of({"dead", "stunned", "swimming", "held", "armed", "active"})) return {{0, 1}};
    if (is_one_of({"", "id", "bombs", "ropes", "level", "fallTimer"})) return {{0, infinity}};
    if (is_one_of({"facing"})) return get_facing_domain(fact.object);
    if (is_one_of({"state"}) && fact.object.get_text() == "oPlayer1") return {{10, 16}, {23, 24}};
    if (is_one_of({"state", "status", "life", "money", "rng"})) return {IntegerRange()};
    return {};
}

std::string format_domain(const Domain& domain) {
    std::vector<std::string> ranges;
    for (const auto [minimum, maximum] : domain) {
        if (minimum == -infinity) return "an integer";
        ranges.push_back(maximum == infinity
                             ? std::format("from {}", format_number(minimum))
                             : std::format("from {} to {}", format_number(minimum), format_number(maximum)));
    }
    return domain.empty() ? "a number" : std::format("an integer {}", join_text(ranges, " or "));
}

/// Returns a value from each interval into which the constants of `conditions` divide the field's domain.
std::vector<Value> get_sample_values(const Fact& fact, std::span<const Condition> conditions) {
    const Name field = conditions.front().field;
    if (field == fields::object) return {fact.member_objects.begin(), fact.member_objects.end()};
    std::vector<Value> samples;
    const Domain domain = get_domain(fact, field);
    for (const Condition& condition : conditions) {
        if (condition.value.is_name()) {
            // No fact can compare with a name that contains a quote.
            samples.insert(samples.end(), {condition.value, Value(Name("\""))});
            continue;
        }
        const double constant = condition.value.get_number();
        const double below = std::nextafter(constant, -infinity), above = std::nextafter(constant, infinity);
        if (domain.empty()) samples.insert(samples.end(), {Value(below), Value(constant), Value(above)});
        for (const auto [minimum, maximum] : domain) {
            for (const double integer : {std::floor(below), std::round(constant), std::ceil(above)})
                samples.emplace_back(std::clamp(integer, minimum, maximum));
        }
    }
    return samples;
}

/// Whether some values of the fields meet all of `conditions`.
bool is_satisfiable(const Fact& fact, std::vector<Condition> conditions) {
    const auto get_field_index = [](const Condition& condition) { return condition.field.get_index(); };
    std::ranges::sort(conditions, {}, get_field_index);
    for (std::span<const Condition> remaining = conditions; !remaining.empty();) {
        const std::span<const Condition> group =
            std::ranges::equal_range(remaining, remaining.front().field.get_index(), {}, get_field_index);
        const auto meets_group = [&](Value sample) {
            return std::ranges::all_of(
                group, [&](const Condition& condition) { return condition.is_satisfied_by(sample); });
        };
        if (std::ranges::none_of(get_sample_values(fact, group), meets_group)) return false;
        remaining = remaining.subspan(group.size());
    }
    return true;
}

Relation negate_relation(Relation relation) {
    switch (relation) {
        case Relation::equal: return Relation::not_equal;
        case Relation::not_equal: return Relation::equal;
        case Relation::less: return Relation::greater_equal;
        case Relation::less_equal: return Relation::greater;
        case Relation::greater: return Relation::less_equal;
        case Relation::greater_equal: break;
    }
    return Relation::less;
}

}  // namespace

std::optional<std::string> find_static_vacuity(const Fact& fact) {
    if (!is_satisfiable(fact, fact.filters)) {
        return std::format("it checks nothing, because no instance can match {}; correct the brackets",
                           fact.selector);
    }
    if (fact.subject == Fact::Subject::destroy_count && fact.last_step == start_step)
        return "it checks nothing, because no instance can vanish at the start; correct the window";
    if (fact.mode == Fact::Mode::becomes) return std::nullopt;

    const Name field = fact.condition.field;
    std::vector<Condition> violation = fact.filters;
    violation.push_back(fact.condition);
    if (fact.mode != Fact::Mode::never) violation.back().relation = negate_relation(fact.condition.relation);
    if (is_satisfiable(fact, std::move(violation))) return std::nullopt;

    std::string reason = "it checks nothing, because no value can violate it";
    if (std::ranges::count(fact.filters, field, &Condition::field) > 0)
        return reason + " within its brackets; correct the comparison";
    if (fact.condition.value.is_number()) {
        reason += std::format(": {} is {}", field == Name() ? "a count" : field.get_text(),
                              format_domain(get_domain(fact, field)));
    }
    return reason + "; correct the comparison";
}

std::string describe_missing_instances(const Fact& fact) {
    const std::string field =
        fact.subject == Fact::Subject::instance ? std::format(".{}", fact.condition.field.get_text()) : "";
    return std::format("it checks nothing: its window has no {}{}; did you mean {}?", fact.selector, field,
                       quote_text(std::format("always count({})=0", fact.selector)));
}

}  // namespace plumbline
