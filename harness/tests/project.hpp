#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <filesystem>
#include <format>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/helpers.hpp"
#include "tests/stream_matchers.hpp"

namespace plumbline::testing {

/// A fixture with a temporary project that contains the scenario water/swim and its golden.
class Project : public ::testing::Test {
protected:
    Project() { add_scenario("swim"); }

    void add_scenario(const std::string& name) const {
        write_file(directory_ / "scenarios" / (name + ".json"),
                   read_file(get_source_path("scenarios/water/swim.json")));
        write_file(directory_ / "golden" / (name + ".json"),
                   read_file(get_source_path("golden/water/swim.json")));
    }

    void edit_file(const std::filesystem::path& file, std::string_view from, std::string_view to) const {
        write_file(directory_ / file, replace_first(read_file(directory_ / file), from, to));
    }

    /// Flips the lowest bit of one value of the player's yVel in `file`.
    void flip_velocity_bit(const std::filesystem::path& file) const {
        edit_file(file, "\"yVel\":5.5", "\"yVel\":" + format_number(std::nextafter(5.5, 6)));
    }

    ProcessResult run_in_project(const std::vector<std::string>& arguments) const {
        return run_plumbline(arguments, directory_.get_path());
    }

    /// Returns a value of --engine that runs `script`, which fake_port/fake_port.cpp describes.
    std::string make_port_command(const std::string& script, std::string_view input = "{scenario}") const {
        const std::string file = std::format("port {:x}", std::hash<std::string>()(script));
        write_file(directory_ / file, script);
        return std::format("'{}' '{}' {} {{trace}}", PLUMBLINE_FAKE_PORT, file, input);
    }

    /// Verifies a fake port that runs `script`.
    ProcessResult verify_with_script(const std::string& script,
                                     std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.begin(), {"verify", "--engine", make_port_command(script)});
        return run_in_project(arguments);
    }

    TemporaryDirectory directory_;
};

}  // namespace plumbline::testing
