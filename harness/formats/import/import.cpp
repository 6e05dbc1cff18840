#include "formats/import/import.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {

FileFormat get_file_format(const std::filesystem::path& file) {
    const std::string extension = to_lower_case(file.extension().string());
    if (extension == ".lvl") return FileFormat::editor_level;
    if (extension == ".txt") return FileFormat::replay;
    return extension == ".toml" ? FileFormat::clip : FileFormat::json;
}

ImportResult import_file(const std::filesystem::path& file) {
    const std::string text = read_file(file, max_import_bytes);
    const FileFormat format = get_file_format(file);
    if (format == FileFormat::json) {
        throw InputError(
            file, "",
            "only an editor level (.lvl), a replay (.txt) or a wiki clip spec (.toml) can be imported");
    }
    ImportResult imported = format == FileFormat::editor_level ? import_editor_level(text, file)
                            : format == FileFormat::replay     ? import_replay(text, file)
                                                               : import_clip(text, file);
    imported.scenario.file = file;
    if (imported.scenario.title.empty()) imported.scenario.title = file.stem().string();
    return imported;
}

}  // namespace plumbline
