#include "literals.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "channel.hpp"
#include "runner.hpp"

namespace plumbline::probe {
namespace {

using runner::access_memory;
using runner::Address;

/// A node of a script's syntax tree.
struct Node {
    std::int32_t kind, index, scope;
    runner::Value value;
    std::size_t child_count;
    Node** children;
    std::int32_t source_position;
};
static_assert(sizeof(Node) == 0x38);
constexpr std::int32_t constant_kind = 5;

using LiteralsByPosition = std::map<std::int32_t, runner::String>;

void collect_literals(const Node& node, LiteralsByPosition& literals) {
    if (node.kind == constant_kind && node.value.is_string != 0)
        literals[node.source_position] = node.value.string;
    for (std::size_t i = 0; i < node.child_count; ++i) collect_literals((*node.children)[i], literals);
}

const Node& get_syntax_tree(std::string_view script) {
    const auto names = runner::get_script_names();
    const auto name = std::ranges::find(names, script, &runner::String::get_view);
    if (name == names.end()) report_failure("the game has no script named " + std::string(script));
    const Address resource = runner::get_array<Address>(0x58f13c)[name - names.begin()];
    return access_memory<Node>(access_memory<Address>(resource + 0x08) + 0x10);
}

/// Caches the result: syntax trees are part of the snapshot, so the literals' addresses are stable.
const std::vector<runner::String>& get_literals(std::string_view script) {
    static std::map<std::string, std::vector<runner::String>> cache;
    const auto [entry, is_new] = cache.try_emplace(std::string(script));
    if (is_new) {
        LiteralsByPosition literals;
        collect_literals(get_syntax_tree(script), literals);
        for (const auto& [position, literal] : literals) entry->second.push_back(literal);
    }
    return entry->second;
}

}  // namespace

void replace_literal(std::string_view script, std::size_t ordinal, std::string_view text) {
    const std::vector<runner::String>& literals = get_literals(script);
    const std::string description = "string " + std::to_string(ordinal) + " of " + std::string(script);
    if (ordinal >= literals.size()) report_failure("the game has no " + description);
    const runner::String literal = literals[ordinal];
    if (literal.get_view().size() != text.size()) {
        report_failure(description + " has " + std::to_string(literal.get_view().size()) +
                       " characters, not " + std::to_string(text.size()));
    }
    std::ranges::copy(text, literal.characters);
}

}  // namespace plumbline::probe
