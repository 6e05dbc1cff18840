# shellcheck shell=bash disable=SC2154
# The sections of scripts/bench that time the library.

missions=(tree/climb tree/felled tree/felled-living water/drain water/swim)
areas=(mines lush ice-caves temple olmec)

# measure_interleaved BENCHMARK GROUP_SIZE SCENARIO...: alternates between the engine and the original game after each
# group of scenarios, because machine speed drifts.
measure_interleaved() {
    local offset scenario rates
    for ((offset = 3; offset <= $#; offset += $2)); do
        run_benchmarks "^$1"
        rates=$(measure_original_rates "${@:offset:$2}")
        for scenario in "${@:offset:$2}"; do
            name=$(basename "$scenario" .json)
            jq --arg name "$name" --argjson engine_rate "$(get_result "$1" "\"$name\"")" --argjson rates "$rates" \
                '{$name, steps, $engine_rate, original_rate: $rates[$name]}' "$scenario"
        done
    done >"$temp_directory/samples.json"
}

# print_samples_row LABEL [CONDITION]: prints the overall rates of the samples that satisfy the jq CONDITION.
print_samples_row() {
    compute_rate() { jq -s "map(select(${2:-true})) | (map(.steps) | add) / (map(.steps / .$1) | add)" "$temp_directory/samples.json"; }
    print_rate_row "$1" "$(compute_rate engine_rate "${2:-}")" "$([[ -z $game ]] || compute_rate original_rate "${2:-}")"
}

# Each mission is sampled three times.
benchmark_missions() {
    local mission
    for mission in "${missions[@]}"; do
        measure_interleaved "step_mission/$mission/" 1 "scenarios/$mission.json"{,,}
        print_samples_row "Stepping \`$mission\`"
    done
    run_benchmarks step_mission/water/swim/manual_time/threads:2
    print_rate_row "Stepping \`water/swim\` on two threads" "$(get_result step_mission/water/swim/manual_time/threads:2 swim)"
}

write_sets() {
    for area in "${areas[@]}"; do
        "$plumbline" fuzz --kind "$area" --seeds 70000..70019 --rooms "$([[ -n $game ]] && echo game || echo own)" \
            --write "$temp_directory/sets/$area" >/dev/null 2>&1
    done
    mkdir "$temp_directory/sets/won"
    make_empty_scenario 70001 1 >"$temp_directory/new.json"
    "$plumbline" solve "$temp_directory/new.json" --until win -o "$temp_directory/sets/won/70001.json" >/dev/null
}

# The slowest tenth is selected from a single engine run, so that one slow sample cannot bias the selection.
benchmark_sets() {
    local slowest
    write_sets
    for area in "${areas[@]}"; do
        measure_interleaved "step_set/$area" 5 "$temp_directory/sets/$area"/*
        print_samples_row "Random play: \`$area\`"
        slowest=$(jq -s --argjson rates "$(get_result "step_set/$area" '')" 'map(.name) | sort_by($rates[.]) | .[:length / 10 | ceil]' \
            "$temp_directory/samples.json")
        print_samples_row "Its slowest tenth" ".name | IN(${slowest}[])"
    done
    measure_interleaved step_set/won 1 "$temp_directory"/sets/won/*
    print_samples_row "A whole winning run"
}

benchmark_worlds() {
    local label name
    run_benchmarks 'copy_world|load_level|generate_levels|trace_mission'
    while IFS=: read -r label name; do
        print_row "$label" "$(printf '%.1f µs' "$(evaluate_expression "$(get_result "$name" real_time) / 1000")")"
    done <<'TABLE'
Copying a `World` in the Mines:copy_world/mines
In the Jungle:copy_world/jungle
In the Ice Caves:copy_world/ice_caves
In the Temple:copy_world/temple
In Olmec's Lair:copy_world/olmec
Loading the level of `water/swim`:load_level/pool
Loading a level of 1,280 blocks:load_level/solid
TABLE
    jq -r '.benchmarks[] | select(.name | startswith("generat")) |
        "| Generating a level: `\(.name)` | \(1e9 / .real_time | floor) levels/s |  |  |"' "$temp_directory/engine.json"
    for name in "${missions[@]}"; do
        print_rate_row "Stepping \`$name\` with its trace written" "$(get_result "trace_mission/$name/" steps)"
    done
}

benchmark_instructions() {
    valgrind --quiet --tool=callgrind --toggle-collect='plumbline::World::step(plumbline::Buttons)' \
        --callgrind-out-file="$temp_directory/callgrind.out" build/bin/plumbline_bench \
        --benchmark_filter=step_for_profile --benchmark_format=json >"$temp_directory/engine.json"
    print_row "Instructions in a step of random play" \
        $(($(grep -oP '^totals: \K\d+' "$temp_directory/callgrind.out") / $(get_result step_for_profile iterations)))
}
