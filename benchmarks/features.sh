# shellcheck shell=bash disable=SC2154
# The section of scripts/bench that times each feature on an input and on one ten times as large.

sizes=(900 9000)

# print_scaling_row LABEL COMMAND...: COMMAND prints a time in seconds. It runs once for each size, which replaces
# SIZE in its arguments.
print_scaling_row() {
    local size command=("${@:2}") times=()
    for size in "${sizes[@]}"; do times+=("$("${command[@]//SIZE/$size}")"); done
    [[ ${times[0]} == null ]] || print_row "$1, ${sizes[0]} and ${sizes[1]} steps" \
        "$(printf '%.3g s, %.3g s' "${times[@]}")"
}

# Writes the first SIZE steps of a winning run as SIZE.json and, with the port's replays, of its longest as SIZE.txt.
write_feature_inputs() {
    local size replay
    [[ -z ${PORT_REPLAYS:-} ]] || replay=$(grep '^frames ' "$PORT_REPLAYS"/*.txt | sort -k2 -n | tail -n 1 | cut -d: -f1)
    for size in "${sizes[@]}"; do
        jq --argjson size "$size" 'del(.expect, .origin) | .steps = $size | .inputs |= map(select(.step + (.hold // 1) <= $size))' \
            scenarios/runs/won.json >"$temp_directory/$size.json"
        [[ -z ${replay:-} ]] || awk -v size="$size" '$1 == "frames" { $2 = size } !($1 ~ /^[0-9]+$/ && $1 >= size)' \
            "$replay" >"$temp_directory/$size.txt"
    done
}

# measure_page_seconds FILE: prints the time in which Chromium starts, loads the page and takes a screenshot.
measure_page_seconds() {
    local options=(--headless --disable-gpu --disable-background-networking --disable-component-update --no-first-run
        --user-data-dir="$temp_directory/chromium" --screenshot="$temp_directory/page.png")
    ((EUID != 0)) || options+=(--no-sandbox)
    measure_command_seconds "$(printf '%q ' chromium "${options[@]}" "file://$1")"
}

benchmark_features() {
    local input=$temp_directory/SIZE
    write_feature_inputs
    print_scaling_row "\`run -o\`" measure_seconds run "$input.json" -o "$input.trace.json"
    print_scaling_row "\`World.from_scenario\`" measure_python play "$input.json"
    print_scaling_row "\`render\` of the last step" measure_seconds render "$input.json" -o "$input.png"
    print_scaling_row "\`render\` of every step as a GIF" measure_seconds render "$input.json" -o "$input.gif"
    print_scaling_row "\`view\`" measure_seconds view "$input.json" -o "$input.html"
    print_scaling_row "Chromium with that page" measure_page_seconds "$input.html"
    print_scaling_row "\`fuzz --engine\`" measure_seconds fuzz --kind mines --every-seed --steps SIZE -o "$input.found" \
        --engine "'$plumbline' run {scenario} -o {trace}"
    [[ -n $game ]] || return 0
    if [[ -n ${PORT_REPLAYS:-} ]]; then
        print_scaling_row "\`run -o\` of a replay from boot" measure_seconds run "$input.txt" -o "$input.boot.json"
        print_scaling_row "\`World.from_scenario\` of that replay" measure_python play "$input.txt"
    fi
    print_scaling_row "\`fuzz\` with the game" measure_seconds fuzz --kind mines --every-seed --steps SIZE -o "$input.found"
    print_scaling_row "\`record\`" measure_seconds record "$input.json" --force -o "$input.golden.json"
    print_scaling_row "\`record --everything\`" measure_seconds record "$input.json" --force --everything -o "$input.all.json"
    print_scaling_row "\`diff\` of every field" measure_seconds diff "$input.all.json" "$input.all.json"
}

benchmark_solving() {
    local seed
    for seed in 9200000 9200001 9200002; do
        make_empty_scenario "$seed" 1 >"$temp_directory/new.json"
        echo "{\"exit\": $(measure_seconds solve "$temp_directory/new.json" --until exit -o -),
            \"python\": $(measure_python solve "$temp_directory/new.json"),
            \"win\": $(measure_seconds solve "$temp_directory/new.json" --until win -o -)}"
    done >"$temp_directory/samples.json"
    print_median_row "\`solve\` of level 1" '%.2f s' .exit
    print_median_row "\`plumbline.solve\` of level 1, on one thread" '%.2f s' .python
    print_median_row "\`solve\` of the whole game" '%.1f s' .win
}

# Times the Windows program under Wine, if `scripts/package windows` has built it.
benchmark_windows() (
    program=build-package-windows/bin/plumbline.exe input=$temp_directory/SIZE
    [[ -e $program ]] || exit 0
    source scripts/cross.sh
    start_wine
    write_feature_inputs
    plumbline=wine
    print_time_row "On Windows, \`--version\`" "$(measure_seconds $program --version)"
    print_scaling_row "On Windows, \`run -o\`" measure_seconds $program run "$input.json" -o "$input.trace.json"
    print_time_row "On Windows, \`verify\` of every scenario" "$(measure_seconds $program verify)"
)
