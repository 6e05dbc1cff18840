#include "compare/name_map.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <functional>
#include <unordered_map>

#include "compare/selection.hpp"
#include "formats/scenario/json_input.hpp"
#include "support/catalogue_names.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::string_view map_format = "plumbline-map/1";

template <typename Visitor>
void for_each_table_entry(const JsonInput& root, std::string_view key, Visitor visit) {
    if (const auto table = root.find_member(key)) {
        for (const auto& [name, entry] : table->get_members()) visit(name, entry);
    }
}

/// Returns the entry for `field` of this object, or else the entry for any object, or null.
template <typename Table>
const Table::mapped_type* find_field_entry(const Table& table, Name object, Name field) {
    auto found = table.find({object, field});
    if (found == table.end()) found = table.find({Name(), field});
    return found == table.end() ? nullptr : &found->second;
}

class TranslatedSource final : public DeltaSource {
public:
    TranslatedSource(std::unique_ptr<DeltaSource> source, std::shared_ptr<const NameMap> map)
        : source_(std::move(source)), name_map_(std::move(map)) {}

    bool next(Delta& delta) override {
        if (!source_->next(delta)) return false;
        for (auto* assignments : {&delta.world, &delta.change, &delta.spawn})
            translate_assignments(*assignments);
        for (const Id id : delta.destroy) objects_.erase(id);
        return true;
    }

    SourceCoverage get_coverage() const override { return source_->get_coverage(); }

private:
    void translate_assignments(std::vector<Assignment>& assignments) {
        for (auto& [id, field, value] : assignments) {
            if (field == fields::object && id != world_id)
                value = objects_[id] = name_map_->translate_object(value.get_name());
        }
        for (auto& [id, field, value] : assignments) {
            if (field == fields::object) continue;
            const Name object = id == world_id ? get_world_name() : objects_[id];
            field = name_map_->translate_field(object, field);
            value = name_map_->translate_value(object, field, value);
        }
        std::ranges::sort(assignments, std::less());
        const auto duplicate =
            std::ranges::adjacent_find(assignments, [](const auto& a, const auto& b) { return !(a < b); });
        if (duplicate != assignments.end()) {
            throw InputError(
                std::format("--map turns two fields of one instance into {}; write only one of them",
                            quote_text(duplicate->field.get_text())));
        }
    }

    std::unique_ptr<DeltaSource> source_;
    std::shared_ptr<const NameMap> name_map_;
    std::unordered_map<Id, Name> objects_;
};

}  // namespace

NameMap::NameMap(const std::filesystem::path& file) {
    read_json(read_file(file), file, [&](const JsonInput& root) {
        root.require_known_keys({"format", "objects", "sprites", "fields", "values"});
        if (const auto format = root.find_member("format"); format && format->get_string() != map_format)
            format->throw_error(std::format("a map's format is \"{}\"", map_format));

        for_each_table_entry(root, "objects", [&](const std::string& port_name, const JsonInput& original) {
            objects_[Name(port_name)] = Name(name_of(parse_json_string(original, parse_object_name)));
        });
        for_each_table_entry(root, "sprites", [&](const std::string& port_name, const JsonInput& original) {
            values_[{Name(), fields::sprite}].add_entry(port_name, Name(original.get_string()));
        });
        for_each_table_entry(root, "fields", [&](const std::string& port_name, const JsonInput& original) {
            if (port_name == "id" || port_name == "object" || original.get_string() == "id" ||
                original.get_string() == "object")
                original.throw_error(
                    R"("id" and "object" are fixed keys of the trace format and cannot be renamed)");
            fields_[parse_field_key(port_name)] = Name(original.get_string());
        });
        for_each_table_entry(root, "values", [&](const std::string& name, const JsonInput& table) {
            FieldKey key = parse_field_key(name);
            if (!key.second.is_standard()) key.second = translate_field(key.first, key.second);
            for (const auto& [port_name, original] : table.get_members())
                values_[key].add_entry(port_name, is_name_field(key.second)
                                                      ? Value(Name(original.get_string()))
                                                      : original.get_number());
        });
    });
}

NameMap::FieldKey NameMap::parse_field_key(const std::string& text) const {
    const std::size_t dot_offset = text.find('.');
    if (dot_offset == std::string::npos) return {Name(), Name(text)};
    return {translate_object(Name(text.substr(0, dot_offset))), Name(text.substr(dot_offset + 1))};
}

void NameMap::ValueTable::add_entry(const std::string& port_text, Value original_value) {
    by_text[Name(port_text)] = original_value;
    const auto number = parse_number<double>(port_text == "true"    ? "1"
                                             : port_text == "false" ? "0"
                                                                    : port_text);
    if (number && !std::isnan(*number)) by_number[*number] = original_value;
}

Name NameMap::translate_object(Name port_name) const {
    const auto found = objects_.find(port_name);
    return found == objects_.end() ? port_name : found->second;
}

Name NameMap::translate_field(Name object, Name port_name) const {
    const Name* original = find_field_entry(fields_, object, port_name);
    return original == nullptr ? port_name : *original;
}

Value NameMap::translate_value(Name object, Name field, Value port_value) const {
    const ValueTable* translation = find_field_entry(values_, object, field);
    const auto find_value = [&](const auto& table, auto key) {
        const auto found = table.find(key);
        return found == table.end() ? port_value : found->second;
    };
    if (translation == nullptr) return port_value;
    if (port_value.is_name()) return find_value(translation->by_text, port_value.get_name());
    return std::isnan(port_value.get_number()) ? port_value
                                               : find_value(translation->by_number, port_value.get_number());
}

std::unique_ptr<DeltaSource> apply_name_map(std::unique_ptr<DeltaSource> source,
                                            const CompareOptions& options) {
    if (!options.name_map) return source;
    return std::make_unique<TranslatedSource>(std::move(source), options.name_map);
}

}  // namespace plumbline
