# shellcheck shell=bash disable=SC2154
# The functions with which scripts/bench measures and prints. That script sets the variables of these files.

evaluate_expression() { jq -n "$1"; }

# print_row LABEL VALUE [ORIGINAL_STEP_RATE ENGINE_STEP_RATE]
print_row() {
    local comparison=" | "
    [[ -z ${3:-} ]] || comparison=$(printf '%.0f | %.0f' "$3" "$(evaluate_expression "$4 / $3")")
    echo "| $1 | $2 | $comparison |"
}
print_rate_row() { print_row "$1" "$(printf '%.0f steps/s' "$2")" "${3:-}" "$2"; }
print_time_row() { print_row "$1" "$(printf '%.1f ms' "$(evaluate_expression "$2 * 1000")")"; }

# measure_command_seconds COMMAND: prints the median wall time of the runs of COMMAND that fit in 3 s.
measure_command_seconds() {
    hyperfine --shell=none --min-runs 1 --max-runs 30 --style none --export-json "$temp_directory/time.json" "$1" \
        2>"$temp_directory/time.log" || { cat "$temp_directory/time.log" >&2 && exit 1; }
    jq '.results[0].median' "$temp_directory/time.json"
}
measure_seconds() { measure_command_seconds "$(printf '%q ' "$plumbline" "$@")"; }

# measure_python ARGUMENT...: prints the result of python_bench.py, or null if the interpreter $python does not exist.
measure_python() {
    if [[ -x $python ]]; then "$python" -I benchmarks/python_bench.py "$@"; else echo null; fi
}

# measure_original_rates SCENARIO...: prints a JSON object with the original game's steps per second on each scenario.
measure_original_rates() {
    [[ -n $game ]] || { echo '{}' && return; }
    "$plumbline" record --jobs 1 --speed "$@" |
        jq --raw-input --slurp '[scan("([^/ ]+): (\\d+) steps/s") | {(.[0]): (.[1] | tonumber)}] | add'
}

# run_benchmarks PATTERN: runs the matching benchmarks. `get_result BENCHMARK FIELD` then reads their results.
run_benchmarks() {
    PLUMBLINE_BENCH_SETS=$temp_directory/sets build/bin/plumbline_bench --benchmark_filter="$1" --benchmark_format=json \
        >"$temp_directory/engine.json"
}
get_result() { jq --arg name "$1" "[.benchmarks[] | select(.name | startswith(\$name))][0] | .$2" "$temp_directory/engine.json"; }

# get_median EXPRESSION: prints the median of the jq EXPRESSION over the samples, or null if a sample lacks a value.
get_median() { jq -s "try (map($1) | sort[length / 2 | floor]) catch null" "$temp_directory/samples.json"; }

# print_median_row LABEL FORMAT EXPRESSION: prints nothing if the samples have no value of the jq EXPRESSION.
print_median_row() {
    local median
    median=$(get_median "$3")
    # shellcheck disable=SC2059
    [[ $median == null ]] || print_row "$1" "$(printf "$2" "$median")"
}

# make_empty_scenario SEED LEVEL: prints a scenario with a generated level and no steps.
make_empty_scenario() {
    jq -n --argjson seed "$1" --argjson level "$2" --arg game "$game" '{format: "plumbline-scenario/1", $seed, steps: 0,
        generate: {$level}} + (if $game == "" then {rooms: {}} else {} end)'
}
