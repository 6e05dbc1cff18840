// Reads the wiki's clip specs. A spec has a scene or the path of a replay, a range of shown steps, and a
// story, which is a list of expected facts.
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <format>
#include <limits>
#include <memory>

#include "formats/import/clip_inputs.hpp"
#include "formats/import/clip_scale.hpp"
#include "formats/import/import.hpp"
#include "formats/import/load_menu.hpp"
#include "formats/import/story.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::array<std::string_view, 7> clip_keys{"title", "from",  "to",    "poster",
                                                    "story", "scene", "replay"};
constexpr std::array<std::string_view, 6> scene_keys{"level", "inputs", "seed", "lives", "bombs", "ropes"};

class ClipReader {
public:
    ClipReader(std::string_view text, const std::filesystem::path& file) : file_(file) {
        // The parser recurses once for each part of a dotted key, with no limit of its own.
        constexpr int max_dot_count = 10'000;
        if (std::ranges::count(text, '.') > max_dot_count) {
            throw InputError(
                file, "",
                std::format("the file is over the limit of {}", format_count(max_dot_count, "dot")));
        }
        try {
            clip_ = toml::parse(remove_byte_order_mark(text, file));
        } catch (const toml::parse_error& error) {
            make_line(error.source()).throw_error(std::format("invalid TOML: {}", error.description()));
        }
    }

    ImportResult read() const {
        ImportResult imported;
        Scenario& scenario = imported.scenario;
        check_keys(imported);
        const int last_step = read_integer<int>("to", 0, max_steps - 1);
        scenario.step_count = last_step + 1;
        if (const auto replay_file = find_replay()) {
            read_replay(*replay_file, scenario);
        } else {
            read_scene(scenario);
        }
        scenario.origin = file_.filename().string();
        scenario.title = clip_["title"].value_or("");
        const int first_step = read_integer<int>("from", 0, last_step, 0);
        scenario.clip = {first_step, last_step,
                         read_integer<int>("poster", first_step, last_step, first_step)};
        for (const ImportLine& line : read_lines("story")) import_story(line, first_step, imported);
        return imported;
    }

    /// The path is relative to the checkout, which is the nearest directory above the spec that contains it.
    std::optional<std::filesystem::path> find_replay() const {
        namespace fs = std::filesystem;
        const toml::node* node = clip_.get("replay");
        if (node == nullptr) return std::nullopt;
        const ImportLine line = make_line(node->source());
        const fs::path path = node->value_or("");
        if (path.is_absolute() || std::ranges::contains(path, "..") ||
            get_file_format(path) != FileFormat::replay)
            line.throw_error(
                "replay must be the relative path of a .txt file inside the checkout, in quotes");
        for (fs::path directory = fs::weakly_canonical(fs::absolute(file_)); directory.has_relative_path();) {
            directory = directory.parent_path();
            if (fs::is_regular_file(directory / path)) return directory / path;
        }
        line.throw_error(
            std::format("no directory above the spec has the replay {}; keep the spec in its checkout",
                        quote_text(path.string())));
    }

    int read_scale(int max_scale) const {
        return read_integer<int>("scale", 1, max_scale, default_clip_scale);
    }

private:
    ImportLine make_line(const toml::source_region& region, std::string_view text = {}) const {
        return {text, &file_, static_cast<int>(region.begin.line)};
    }

    void read_replay(const std::filesystem::path& replay_file, Scenario& scenario) const {
        const auto replay = std::make_shared<const Scenario>(import_file(replay_file).scenario);
        if (scenario.step_count > replay->step_count) {
            make_line(clip_.get("to")->source())
                .throw_error(std::format("to is {}, but the replay has only {}", scenario.step_count - 1,
                                         format_count(replay->step_count, "frame")));
        }
        scenario.boot = replay->boot;
        scenario.events.assign(
            replay->events.begin(),
            std::ranges::lower_bound(replay->events, scenario.step_count, {}, &TimedEvent::step));
        scenario.source_replay = replay;
    }

    void read_scene(Scenario& scenario) const {
        using Seed = std::numeric_limits<std::int64_t>;
        scenario.setup.seed = compute_seed_after_menus(
            static_cast<std::int32_t>(read_integer<std::int64_t>("scene.seed", Seed::min(), Seed::max(), 0)));
        scenario.setup.life = read_integer<int>("scene.lives", 1, 99, scenario.setup.life);
        scenario.setup.bombs = read_integer<int>("scene.bombs", 0, 99, scenario.setup.bombs);
        scenario.setup.ropes = read_integer<int>("scene.ropes", 0, 99, scenario.setup.ropes);

        std::vector<ImportLine> rows = read_lines("scene.level");
        while (!rows.empty() && rows.back().text.empty()) rows.pop_back();
        if (rows.empty()) throw InputError(file_, "[scene]", "there is no level; give its rows of tiles");
        scenario.level = parse_level_rows(rows);
        scenario.inputs = parse_clip_presses(read_lines("scene.inputs"), scenario.step_count);
    }

    /// An unknown key is an error in the scene, where every key affects play, and is ignored elsewhere.
    void check_keys(ImportResult& imported) const {
        const toml::table* scene = clip_["scene"].as_table();
        if (scene == nullptr && !clip_.contains("replay"))
            throw InputError(file_, "", "there is no [scene] and no replay; a clip spec needs one of them");
        if (clip_.contains("scene") && clip_.contains("replay"))
            throw InputError(file_, "", "there is both a [scene] and a replay; keep one");
        if (scene != nullptr) check_scene_keys(*scene);
        for (const auto& [key, value] : clip_) {
            if (std::ranges::count(clip_keys, key.str()) > 0) continue;
            imported.notes.push_back(std::format("left out the key {}", quote_text(key.str())));
        }
    }

    void check_scene_keys(const toml::table& scene) const {
        for (const auto& [key, value] : scene) {
            if (std::ranges::count(scene_keys, key.str()) > 0) continue;
            make_line(key.source())
                .throw_error(std::format("unknown key {} in [scene]; {}", quote_text(key.str()),
                                         suggest_correction(key.str(), scene_keys)));
        }
    }

    template <typename Number>
    Number read_integer(std::string_view path, Number min_value, Number max_value,
                        std::optional<Number> default_value = {}) const {
        const toml::node* node = clip_.at_path(path).node();
        if (node == nullptr && default_value) return *default_value;
        if (node == nullptr) throw InputError(file_, "", std::format("\"{}\" is missing", path));
        const auto value = node->is_number() ? node->value<std::int64_t>() : std::nullopt;
        if (!value || *value < min_value || *value > max_value) {
            make_line(node->source())
                .throw_error(std::format("{} must be an integer from {} to {}", path, min_value, max_value));
        }
        return static_cast<Number>(*value);
    }

    /// Returns the lines of the string or array of strings at `path`, or none if the key is missing.
    std::vector<ImportLine> read_lines(std::string_view path) const {
        std::vector<ImportLine> lines;
        const auto append = [&](const toml::node& node) {
            ImportLine block = make_line(node.source());
            if (!node.is_string()) block.throw_error(std::format("{} must be a string in quotes", path));
            block.text = node.as_string()->get();
            // Counted from the end, because TOML drops a line break that follows the opening quotes.
            const auto newline_count = static_cast<int>(std::ranges::count(block.text, '\n'));
            block.number = std::max(block.number, static_cast<int>(node.source().end.line) - newline_count);
            if (block.text.empty()) lines.push_back(block);
            std::ranges::copy(split_trimmed_lines(block), std::back_inserter(lines));
        };
        const auto found = clip_.at_path(path);
        if (found.is_array()) {
            std::ranges::for_each(*found.as_array(), append);
        } else if (found) {
            append(*found.node());
        }
        return lines;
    }

    const std::filesystem::path& file_;
    toml::table clip_;
};

}  // namespace

ImportResult import_clip(std::string_view text, const std::filesystem::path& file) {
    return ClipReader(text, file).read();
}

std::optional<std::filesystem::path> find_clip_replay(const std::filesystem::path& file) {
    return ClipReader(read_file(file, max_import_bytes), file).find_replay();
}

int read_clip_scale(const std::filesystem::path& file, int max_scale) {
    return ClipReader(read_file(file, max_import_bytes), file).read_scale(max_scale);
}

bool resembles_clip(std::string_view text) {
    const std::string ascii_text = extract_lower_case_ascii(text);
    bool is_top_level = true;
    for (const ImportLine& line : split_trimmed_lines({ascii_text})) {
        std::string key(line.text.substr(0, line.text.find_first_of("=#.")));
        std::erase_if(key, [](char symbol) { return std::string_view(" \t\"'").contains(symbol); });
        if (key == "[scene]" || (is_top_level && key != "title" && std::ranges::contains(clip_keys, key)))
            return true;
        if (key.starts_with('[')) is_top_level = false;
    }
    return false;
}

}  // namespace plumbline
