# shellcheck shell=bash disable=SC2154
# The sections of scripts/bench that time whole commands.

# make_long_scenario SCENARIO STEPS: prints the level of SCENARIO with pseudo-random inputs. The player must survive,
# so there are no bombs, and no ropes in a level that is high enough for fall damage.
make_long_scenario() {
    jq -c --argjson steps "$2" '{format, seed, level, life: 99, steps: $steps,
        ropes: (if (.level | length) > 10 then 0 else 8 end), inputs: [
        foreach range(0; $steps - 40; 8) as $step (7; . * 16807 % 2147483647; {step: $step, hold: (1 + . % 29),
            button: ["left", "right", "left", "right", "jump", "jump", "run", "up", "down", "attack", "rope"][. % 11]})]}' "$1"
}

benchmark_commands() {
    for name in "${missions[@]}"; do print_time_row "\`verify\` of \`$name\`" "$(measure_seconds verify "scenarios/$name.json")"; done
    print_time_row "\`verify\` of the 65 corpus scenarios" "$(measure_seconds verify scenarios/{tree,water,terrain,jungle})"
    print_time_row "\`verify\` of the whole run \`runs/won\`" "$(measure_seconds verify runs/won)"
    print_time_row "\`verify\` of every scenario" "$(measure_seconds verify)"
    make_empty_scenario 1 1 >"$temp_directory/empty.json"
    print_time_row "\`--version\`" "$(measure_seconds --version)"
    print_time_row "\`run\` of a generated level with no steps" "$(measure_seconds run "$temp_directory/empty.json")"
    print_time_row "\`claims\`" "$(measure_seconds claims)"
    print_time_row "\`list\` of every scenario" "$(measure_seconds list)"
    print_time_row "\`export\` of \`runs/won\`" "$(measure_seconds export runs/won)"
    print_time_row "\`verify --pair position\` of \`runs/won\`" "$(measure_seconds verify runs/won --pair position)"
    print_time_row "\`view\` of \`runs/won\`" "$(measure_seconds view runs/won -o "$temp_directory/won.html")"
}

# Both programs play the same replays from boot, and write no trace. The port also draws, and the engine does not.
benchmark_port() {
    local replay step_count=0 port_seconds=0 engine_seconds=0
    [[ -n $game && -n ${PORT_REPLAY_RUN:-} ]] || return 0
    for replay in "$PORT_REPLAYS"/mines-*.txt; do
        step_count=$((step_count + $(awk '$1 == "frames" { print $2 }' "$replay")))
        engine_seconds+="+$(measure_seconds run "$replay")"
        port_seconds+="+$(measure_command_seconds "$PORT_REPLAY_RUN ${replay@Q}")"
    done
    print_rate_row "\`run\` of replays from boot" "$(evaluate_expression "$step_count / ($engine_seconds)")"
    print_rate_row "The spelunky.ai port on them" "$(evaluate_expression "$step_count / ($port_seconds)")"
}

benchmark_long_traces() {
    local scenario=$temp_directory/long.json trace=$temp_directory/long.trace.json
    measure_usage() {
        env time --format '%e s, %M kB' --output "$temp_directory/usage" "$plumbline" "${@:2}" >/dev/null
        print_row "$1, $steps steps" "$(<"$temp_directory/usage")"
    }
    for steps in 100000 1000000; do
        make_long_scenario scenarios/water/swim.json "$steps" >"$scenario"
        measure_usage "\`run -o\`" run "$scenario" -o "$trace"
        measure_usage "\`diff\`" diff "$trace" "$trace"
    done
    print_row "\`diff\` of two equal traces" \
        "$(printf '%.0f MB/s' "$(evaluate_expression "2 * $(stat -c %s "$trace") / 1e6 / $(measure_seconds diff "$trace" "$trace")")")"
}
