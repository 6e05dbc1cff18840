#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "formats/facts/fact.hpp"
#include "formats/facts/fact_scanner.hpp"
#include "formats/facts/game_names.hpp"
#include "formats/facts/game_rooms.hpp"
#include "formats/trace/variable_names.hpp"
#include "plumbline/world.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

using Mode = Fact::Mode;
using Subject = Fact::Subject;

constexpr std::array<std::pair<std::string_view, Relation>, 7> relation_tokens{
    {{"<=", Relation::less_equal},
     {">=", Relation::greater_equal},
     {"!=", Relation::not_equal},
     {"==", Relation::equal},
     {"=", Relation::equal},
     {"<", Relation::less},
     {">", Relation::greater}}};

constexpr std::string_view outcome_field = "outcome";

constexpr std::string_view held_field = "held";
constexpr std::array<std::string_view, 2> world_built_in_names{"room_width", "room_height"};

/// A family that also has direct instances: the game closes a dice shop with two of them.
constexpr std::string_view direct_solid_name = "oSolid";

bool can_exist(Object object) {
    return support_for(object) != Support::family || name_of(object) == direct_solid_name;
}

/// Stored scenarios count a dice shop's direct `oSolid` instances in exactly this form.
bool counts_direct_solids(const Fact& fact) {
    return fact.object.get_text() == direct_solid_name && fact.subject == Subject::count &&
           fact.filters.empty() && fact.condition.relation == Relation::equal && fact.last_step == start_step;
}

std::vector<Name> get_member_objects(Name name) {
    const std::optional<Object> object = object_named(name.get_text());
    if (!object || support_for(*object) != Support::family) return {name};
    std::vector<Name> members;
    for (std::size_t index = 0; index < object_count(); ++index) {
        const auto other = static_cast<Object>(index);
        if (is_a(other, *object) && can_exist(other)) members.emplace_back(name_of(other));
    }
    return members;
}

bool can_have_field(Name object_name, Name name) {
    const std::optional<Object> object = object_named(object_name.get_text());
    const auto field = find_instance_field(name);
    // The engine has no field list for an unsupported object, but a recording may contain the object.
    return !field || !object || support_for(*object) == Support::absent ||
           (fields_of(*object) >> static_cast<unsigned>(*field) & 1U) != 0;
}

/// Returns the fields of an instance, without array indices and the prefix `self.`.
std::span<const std::string_view> get_instance_field_names() {
    static const auto names = [] {
        std::vector<std::string_view> all_names(std::from_range, standard_instance_fields);
        all_names.append_range(get_game_names(GameNameKind::built_in));
        all_names.append_range(get_game_names(GameNameKind::variable));
        return all_names;
    }();
    return names;
}

class FactParser : private FactScanner {
public:
    FactParser(std::string_view text, int step_count, bool is_from_boot)
        : FactScanner(text), step_count_(step_count), is_from_boot_(is_from_boot) {
        fact_.text = text;
    }

    Fact parse() {
        read_mode();
        read_subject();
        if (accept_symbol("@")) read_window();
        if (!peek_remaining().empty()) throw_expected_error("@ and a step, or nothing more");
        check_window();
        return fact_;
    }

private:
    void read_mode() {
        if (accept_symbol("!") || accept_word("never")) {
            fact_.mode = Mode::never;
        } else if (accept_word("always")) {
            fact_.mode = Mode::always;
        } else if (accept_word("becomes")) {
            fact_.mode = Mode::becomes;
        }
    }

    void read_subject() {
        if (accept_symbol("+")) return read_events(Subject::spawn_count);
        if (accept_symbol("-")) return read_events(Subject::destroy_count);
        if (accept_word("count")) {
            fact_.subject = Subject::count;
            require_symbol("(");
            read_instances();
            require_symbol(")");
            fact_.condition = read_comparison(Name());
        } else if (accept_word(outcome_field)) {
            fact_.subject = Subject::outcome;
            fact_.condition = read_comparison(Name(outcome_field));
        } else if (accept_word(held_field)) {
            read_held_item();
        } else if (has_world_fields(Name(peek_word()))) {
            const Name object(read_word("an object"));
            require_symbol(".");
            fact_.condition =
                read_field_comparison(make_controller_field_name(object, read_variable()), true);
        } else if (peek_remaining().starts_with('o')) {
            fact_.subject = Subject::instance;
            read_instances();
            require_symbol(".");
            fact_.condition = read_field_comparison(read_instance_field(), false);
        } else {
            fact_.condition = read_field_comparison(read_world_field(), true);
        }
    }

    /// Whether a recording has the variables of `object` as fields of the world.
    bool has_world_fields(Name object) const {
        if (object.get_text() == "oRoom") return false;
        // oDamselKiss also has instances within levels.
        return is_controller_object(object) ||
               (!is_from_boot_ && is_transition_controller(object) && object.get_text() != "oDamselKiss");
    }

    void read_held_item() {
        fact_.subject = Subject::held;
        fact_.object = Name("oPlayer1");
        fact_.selector = fact_.object.get_text();
        const Relation relation = read_relation();
        require_equality(relation);
        const Name item = read_object();
        if (get_member_objects(item) != std::vector{item})
            throw_parse_error(std::format("{} is a family; name one object", item.get_text()));
        fact_.member_objects = {fact_.object};
        if (item != fact_.object) fact_.member_objects.push_back(item);
        fact_.condition = {Name(held_field), relation, item};
        fact_.extra_fields = {fact_fields::get_hold_item(), fact_fields::get_runner_id()};
    }

    void read_events(Subject subject) {
        if (fact_.mode == Mode::always || fact_.mode == Mode::becomes) {
            throw_parse_error(R"(a + or - fact counts over its whole window; drop "always" or "becomes")");
        }
        fact_.subject = subject;
        read_instances();
        if (peek_remaining().empty() || peek_remaining().starts_with('@') || peek_word() == "in") {
            fact_.condition = {Name(), Relation::greater_equal, 1.0};
        } else if (accept_symbol("*")) {
            fact_.condition = {Name(), Relation::greater_equal,
                               static_cast<double>(read_number<int>("a count"))};
        } else {
            fact_.condition = read_comparison(Name());
        }
        fact_.ignores_room_changes = accept_word("in");
        if (fact_.ignores_room_changes) require_symbol("room");
    }

    Name read_object() {
        const Name object = read_game_name(GameNameKind::object, "object", "an object, such as oTree");
        if (is_controller_object(object))
            throw_parse_error(std::format("no trace holds the instances of {}", object.get_text()));
        return object;
    }

    void read_instances() {
        const std::string_view text = peek_remaining();
        fact_.object = read_object();
        fact_.member_objects = get_member_objects(fact_.object);
        if (accept_symbol("[")) {
            do {
                fact_.filters.push_back(accept_word("id")
                                            ? read_comparison(fact_fields::get_id())
                                            : read_field_comparison(read_instance_field(), false));
            } while (accept_symbol(","));
            require_symbol("]");
        }
        fact_.selector = trim_whitespace(text.substr(0, text.size() - peek_remaining().size()));
    }

    Name read_game_name(GameNameKind kind, std::string_view noun, std::string_view expected) {
        return require_choice(get_game_names(kind), noun, read_word(expected));
    }

    Name require_choice(std::span<const std::string_view> choices, std::string_view noun,
                        std::string_view word) const {
        if (std::ranges::find(choices, word) == choices.end())
            throw_parse_error(
                std::format("unknown {} {}; {}", noun, quote_text(word), suggest_correction(word, choices)));
        return Name(word);
    }

    Name read_world_field() {
        if (accept_word("global")) {
            require_symbol(".");
            const Name global = read_game_name(GameNameKind::global, "global", "a global, such as shake");
            return read_array_index(make_global_name(global.get_text()));
        }
        const std::string_view word = read_word("a field, such as life or oPlayer1.y");
        if (std::ranges::contains(world_built_in_names, word)) return Name(word);
        if (!std::ranges::contains(standard_world_fields, word) && is_game_name(GameNameKind::global, word)) {
            throw_parse_error(std::format("unknown field {}; did you mean {}?", quote_text(word),
                                          quote_text(make_global_name(word).get_text())));
        }
        return require_choice(standard_world_fields, "field", word);
    }

    /// Reads a variable of an instance or of a controller object.
    Name read_variable() {
        if (accept_word("self")) {
            require_symbol(".");
            const Name variable = read_game_name(GameNameKind::variable, "variable", "a variable");
            return read_array_index(Name(std::format("self.{}", variable.get_text())));
        }
        return read_array_index(
            require_choice(get_instance_field_names(), "field", read_word("a field, such as y")));
    }

    /// Returns the element of `variable` that `[column]` or `[row,column]` selects, if one follows.
    Name read_array_index(Name variable) {
        if (!accept_symbol("[")) return variable;
        const auto read_index = [&] {
            const auto index = read_number<std::uint32_t>("an array index");
            if (index >= array_row_length)
                throw_parse_error(std::format("an array index must be less than {}", array_row_length));
            return index;
        };
        std::uint32_t element = read_index();
        if (accept_symbol(",")) element = element * array_row_length + read_index();
        require_symbol("]");
        return make_element_name(variable, element);
    }

    Name read_instance_field() {
        const Name field = read_variable();
        if (can_have_field(fact_.object, field)) return field;
        std::vector<std::string_view> valid_fields;
        std::ranges::copy_if(
            standard_instance_fields, std::back_inserter(valid_fields),
            [&](std::string_view other) { return can_have_field(fact_.object, Name(other)); });
        throw_parse_error(std::format("{} never has {}; it has {}", fact_.object.get_text(),
                                      quote_text(field.get_text()), join_text(valid_fields, ", ")));
    }

    Name read_name_value(Name field) {
        const std::string_view word = accept_symbol("\"\"") ? "" : read_word("a name");
        if (fact_.subject == Subject::outcome) return require_choice(outcome_names, outcome_field, word);
        if (field == fields::sprite)
            return require_choice(get_game_names(GameNameKind::sprite), "sprite", word);
        if (field == fields::room) return require_choice(get_game_names(GameNameKind::room), "room", word);
        const Name object = require_choice(get_game_names(GameNameKind::object), "object", word);
        if (std::ranges::count(fact_.member_objects, object) == 0)
            throw_parse_error(std::format("the object of no {} is ever {}", fact_.object.get_text(), word));
        return object;
    }

    Relation read_relation() {
        const auto* found = std::ranges::find_if(
            relation_tokens, [&](const auto& entry) { return accept_symbol(entry.first); });
        if (found == relation_tokens.end()) throw_expected_error("one of = != < <= > >=");
        return found->second;
    }

    void require_equality(Relation relation) const {
        if (relation != Relation::equal && relation != Relation::not_equal)
            throw_parse_error("compare a name with = or !=");
    }

    /// Reads the comparison of a standard field, or of a count if `field` is empty.
    Condition read_comparison(Name field) {
        const Relation relation = read_relation();
        if (!is_name_field(field) && fact_.subject != Subject::outcome)
            return {field, relation, read_number<double>("a number")};
        require_equality(relation);
        return {field, relation, read_name_value(field)};
    }

    Condition read_field_comparison(Name field, bool is_world_field) {
        if (!is_extra_field(field, is_world_field)) return read_comparison(field);
        if (!std::ranges::contains(fact_.extra_fields, field)) fact_.extra_fields.push_back(field);
        const Relation relation = read_relation();
        if (!accept_symbol("\""))
            return {field, relation, read_number<double>("a number, or a string in double quotes")};
        require_equality(relation);
        return {field, relation, Name(read_until_quote())};
    }

    void read_window() {
        const bool has_open_start = accept_symbol("..");
        if (!has_open_start) {
            fact_.first_step = read_step();
            if (!accept_symbol("..")) {
                fact_.last_step = fact_.first_step;
                return;
            }
        }
        if (!peek_remaining().empty()) fact_.last_step = read_step();
    }

    int read_step() {
        if (accept_word("start")) return start_step;
        if (peek_remaining().starts_with('-')) throw_expected_error("a step from 0");
        return read_number<int>("a step");
    }

    void check_window() const {
        const int last = fact_.last_step.value_or(step_count_ - 1);
        if (std::max(fact_.first_step, last) >= step_count_) {
            throw_parse_error(std::format("step {} is never played: the scenario has {}, numbered from 0",
                                          std::max(fact_.first_step, last),
                                          format_count(step_count_, "step")));
        }
        if (fact_.first_step > last) throw_parse_error("its window ends before it begins; swap the ends");
    }

    int step_count_;
    bool is_from_boot_;
    Fact fact_;
};

}  // namespace

Fact parse_fact(std::string_view text, int step_count, const std::optional<Generate>& generate,
                bool is_from_boot) {
    Fact fact = FactParser(text, step_count, is_from_boot).parse();
    if (generate && counts_direct_solids(fact)) fact.member_objects = {fact.object};
    if (fact.subject != Subject::world) return fact;
    if (fact.condition.field == fields::room) fact.initial_value = Name(get_initial_room(generate));
    if (fact.condition.field == fields::level) fact.initial_value = generate ? generate->level : 1;
    return fact;
}

}  // namespace plumbline
