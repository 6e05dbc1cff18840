
#include <cmath>
#include <format>
#include <utility>

#include "formats/trace/draw_call_edits.hpp"
#include "formats/trace/trace_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace plumbline {
namespace {

constexpr std::size_t flush_threshold_bytes = std::size_t{128} << 10U;

std::string format_trace_prefix() { return std::format(R"({{"format":"{}","source":{{)", trace_format); }

/// Writes the exact layout of the goldens, so that equal runs produce identical bytes.
class TraceWriter {
public:
    explicit TraceWriter(const std::function<void(std::string_view)>& sink) : sink_(sink) {}

    int write(const Provenance& provenance, DeltaSource& source) {
        append_text(format_trace_prefix());
        for (const auto& [key, value] : provenance.entries)
            append_text(to_json_string(key) + ":" + to_json_string(value) + ",");
        append_closing_bracket('}');

        Delta delta;
        source.next(delta);
        append_text("\n\"start\":{");
        append_delta(delta);
        append_text("\n\"steps\":[\n");
        int step_count = 0;
        for (; source.next(delta); ++step_count) {
            append_text(step_count == 0 ? "{\"step\":" : ",\n{\"step\":");
            append_number(step_count);
            append_delta(delta);
            --size_;
            if (size_ >= flush_threshold_bytes) flush();
        }
        append_text("\n]}\n");
        flush();
        return step_count;
    }

private:
    // Each element is written with a trailing comma, and `append_closing_bracket` removes the last comma.

    void append_delta(const Delta& delta) {
        append_fields(delta.world);
        append_instances("\"change\":[", delta.change);
        append_instances("\"spawn\":[", delta.spawn);
        if (!delta.destroy.empty()) {
            append_text("\"destroy\":[");
            for (const Id id : delta.destroy) append_number(id);
            append_closing_bracket(']');
        }
        if (delta.draw_calls != draw_calls_) append_draw_calls(delta.draw_calls);
        append_closing_bracket('}');
    }

    void append_draw_calls(const std::optional<TracedDrawCalls>& calls) {
        if (!draw_calls_) draw_calls_.emplace();
        append_text(std::format("\"{}\":{},", draw_calls_key,
                                calls ? format_draw_call_edits(*draw_calls_, *calls) : "null"));
        draw_calls_ = calls;
    }

    void append_instances(std::string_view prefix, std::span<const Assignment> assignments) {
        if (assignments.empty()) return;
        append_text(prefix);
        for_each_instance(assignments, [&](Id id, auto instance_assignments) {
            append_text("{\"id\":");
            append_number(id);
            append_fields(instance_assignments);
            append_closing_bracket('}');
        });
        append_closing_bracket(']');
    }

    void append_fields(std::span<const Assignment> assignments) {
        for (const auto& [id, field, value] : assignments) {
            append_text(get_quoted_name(field));
            append_text(":");
            if (value.is_name()) {
                append_text(get_quoted_name(value.get_name()));
                append_text(",");
            } else if (std::isfinite(value.get_number())) {
                append_number(value.get_number());
            } else {  // Non-finite numbers occur only when a port's trace is written for the viewer.
                append_text(value.to_json() + ",");
            }
        }
    }

    void append_number(double number) {
        char* const begin = reserve_bytes(max_number_length);
        size_ += static_cast<std::size_t>(write_number(begin, number) - begin);
        append_text(",");
    }

    void append_closing_bracket(char bracket) {
        if (buffer_[size_ - 1] == ',') --size_;
        append_text({&bracket, 1});
        append_text(",");
    }

    void append_text(std::string_view text) { size_ += text.copy(reserve_bytes(text.size()), text.size()); }

    char* reserve_bytes(std::size_t byte_count) {
        if (size_ + byte_count > buffer_.size()) buffer_.resize(2 * (size_ + byte_count));
        return &buffer_[size_];
    }

    const std::string& get_quoted_name(Name name) {
        if (name.get_index() >= quoted_names_.size()) quoted_names_.resize(name.get_index() + 1);
        std::string& text = quoted_names_[name.get_index()];
        if (text.empty()) text = to_json_string(name.get_text());
        return text;
    }

    void flush() { sink_({buffer_.data(), std::exchange(size_, 0)}); }

    const std::function<void(std::string_view)>& sink_;
    std::vector<char> buffer_;
    std::size_t size_ = 0;
    std::optional<TracedDrawCalls> draw_calls_;  ///< Of the previous step.
    std::vector<std::string> quoted_names_;      ///< Indexed by `Name::get_index`.
};

}  // namespace

int write_trace_to_sink(const std::function<void(std::string_view)>& sink, const Provenance& provenance,
                        DeltaSource& source) {
    return TraceWriter(sink).write(provenance, source);
}

OutputSignature make_trace_signature(const Provenance& provenance) {
    const std::string_view kind = provenance["kind"];
    return {
        kind == "original" ? "a recording of the original" : std::format("a trace of Plumbline's {}", kind),
        format_trace_prefix() + (kind.empty() ? "" : R"("kind":)" + to_json_string(kind))};
}

int write_trace(const std::filesystem::path& path, const Provenance& provenance, DeltaSource& source,
                const std::optional<OutputSignature>& signature) {
    OutputFile file(path, signature.value_or(make_trace_signature(provenance)));
    const int step_count =
        write_trace_to_sink([&](std::string_view text) { file.write(text); }, provenance, source);
    file.commit();
    return step_count;
}

}  // namespace plumbline
