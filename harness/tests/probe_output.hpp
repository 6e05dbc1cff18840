#pragma once

#include <initializer_list>
#include <string>
#include <variant>

#include "recorder/protocol.hpp"

namespace plumbline::testing {

/// Builds the byte stream that a probe would send, for a game with a small symbol table.
class ProbeOutput {
public:
    enum Object : std::uint8_t { game, player, rock };
    enum Variable : std::uint8_t { x, rng, x_vel, plife, own_active, type, time, level };
    enum Room : std::int8_t { cave, transition, highscores, none = protocol::no_room };

    struct VariableValue {
        Variable variable;
        std::variant<double, std::string> value;
        std::uint32_t element = 0;
    };
    using VariableValues = std::initializer_list<VariableValue>;

    /// Adds the reports of a setup job.
    ProbeOutput& add_names() {
        using protocol::NameKind;
        using enum NameKind;
        for (const char* text_name : {"oGame", "oPlayer1", "oRock"}) add_name(object, text_name);
        add_name(sprite, "sRock");
        add_name(background, "bgCave");
        for (const char* text_name : {"rLevel", "rTransition1", "rHighscores"})
            add_name(NameKind::room, text_name);
        for (const char* text_name : {"x", "rng"}) add_name(built_in, text_name);
        for (const char* text_name : {"xVel", "plife", "active", "type", "time", "currLevel"})
            add_name(variable, text_name);
        return add_empty_report(protocol::ReportType::done);
    }

    ProbeOutput& add_instance(protocol::InstanceHeader header, VariableValues values = {}) {
        return add_with_values(begin_report(protocol::ReportType::instance).write(header), values);
    }
    ProbeOutput& add_world(VariableValues values = {}) {
        return add_with_values(begin_report(protocol::ReportType::world), values);
    }
    ProbeOutput& add_room(Room room) {
        return add_report(begin_report(protocol::ReportType::room).write(std::int32_t{room}));
    }
    ProbeOutput& add_draw_call(DrawCallType call_type, std::initializer_list<double> numbers,
                               std::int32_t resource = -1, std::string_view text = {}) {
        protocol::Writer report = begin_report(protocol::ReportType::draw_call);
        report.write(call_type).write(resource).write_text(text);
        for (const double number : numbers) report.write(number);
        return add_report(report);
    }
    ProbeOutput& add_clock(double seconds, std::uint32_t step_count) {
        return add_report(begin_report(protocol::ReportType::clock).write(seconds).write(step_count));
    }
    ProbeOutput& add_destroyed(std::int32_t id) {
        return add_report(begin_report(protocol::ReportType::destroyed).write(id));
    }
    ProbeOutput& add_failure(const char* message) {
        return add_report(begin_report(protocol::ReportType::failure).write_text(message));
    }
    ProbeOutput& add_empty_report(protocol::ReportType report) { return add_report(begin_report(report)); }

    const std::string& get_bytes() const { return output_.get_bytes(); }

private:
    static protocol::Writer begin_report(protocol::ReportType report) {
        return protocol::Writer().write(report);
    }

    void add_name(protocol::NameKind kind, const char* text) {
        add_report(begin_report(protocol::ReportType::name).write(kind).write_text(text));
    }

    ProbeOutput& add_with_values(protocol::Writer report, VariableValues values) {
        for (const auto& [variable, value, element] : values) {
            const auto* text = std::get_if<std::string>(&value);
            report.write(std::uint32_t{variable} | (text == nullptr ? 0 : protocol::text_flag) |
                         (element == 0 ? 0 : protocol::element_flag));
            if (element != 0) report.write(element);
            if (text == nullptr) {
                report.write(std::get<double>(value));
            } else {
                report.write_text(*text);
            }
        }
        return add_report(report);
    }

    ProbeOutput& add_report(const protocol::Writer& report) {
        output_.write_text(report.get_bytes());
        return *this;
    }

    protocol::Writer output_;
};

}  // namespace plumbline::testing
