#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "compare/options.hpp"
#include "formats/trace/trace_file.hpp"

namespace plumbline {

/// Maps a port's names and values to the original's. docs/checking-a-port.md describes the file format.
/// Names and values that are not listed are unchanged.
class NameMap {
public:
    /// Throws `InputError` with the file, the location and the likely fix.
    explicit NameMap(const std::filesystem::path& file);

    Name translate_object(Name port_name) const;
    /// In both methods, the object is the original's name or "world". `translate_value` also takes the
    /// original's field name.
    Name translate_field(Name object, Name port_name) const;
    Value translate_value(Name object, Name field, Value port_value) const;

private:
    /// An object name and a field name. An empty object name matches any object.
    using FieldKey = std::pair<Name, Name>;
    /// Maps a port's string values and numeric values to the original's values.
    struct ValueTable {
        std::map<Name, Value> by_text;
        std::map<double, Value> by_number;

        void add_entry(const std::string& port_text, Value original_value);
    };

    FieldKey parse_field_key(const std::string& text) const;

    std::map<Name, Name> objects_;
    std::map<FieldKey, Name> fields_;
    std::map<FieldKey, ValueTable> values_;
};

/// Wraps `source` so that it uses the original's names. Returns `source` itself if `options` has no name map.
std::unique_ptr<DeltaSource> apply_name_map(std::unique_ptr<DeltaSource> source,
                                            const CompareOptions& options);

/// Returns the field types for reading the actual trace. A name map may convert between strings and numbers.
inline FieldTypes get_required_field_types(const CompareOptions& options) {
    return options.name_map ? FieldTypes::any : FieldTypes::standard;
}

}  // namespace plumbline
