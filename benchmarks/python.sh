# shellcheck shell=bash disable=SC2154
# The sections of scripts/bench that time the Python package. Each result is the median of three interleaved samples.

benchmark_batches() {
    local world_count benchmark
    for world_count in 16 256 1024; do
        benchmark=step_round_robin/worlds:$world_count
        for _ in 0 1 2; do
            run_benchmarks "$benchmark/"
            echo "{\"plain\": $(get_result "$benchmark/prefetch:0" steps), \"prefetching\": $(get_result "$benchmark/prefetch:1" steps),
                \"peer\": $(python=${PEER_PYTHON:-} measure_python native "$world_count" 1),
                \"python\": $(measure_python native "$world_count" 1), \"threaded\": $(measure_python native "$world_count" 2)}"
        done >"$temp_directory/samples.json"
        print_median_row "$world_count worlds in turn, in C++" '%.0f steps/s' .plain
        print_median_row "With \`prefetch\`" '%.0f steps/s' .prefetching
        print_median_row "In \`make_vec\`" '%.0f steps/s' .python
        print_median_row "Relative to PEER_PYTHON" '%.2f times' '.python / .peer'
        print_median_row "On two threads" '%.2f times' '.threaded / .python'
    done
}

benchmark_environments() {
    for _ in 0 1 2; do
        run_benchmarks step_and_render
        echo "{\"sync\": $(measure_python sync 16), \"single\": $(measure_python single), \"call\": $(measure_python call),
            \"listing\": $(get_result step_and_render/pixels:0 steps), \"rendering\": $(get_result step_and_render/pixels:1 steps),
            \"render\": $(measure_python render), \"small\": $(measure_python observe grayscale 84),
            \"rgb\": $(measure_python observe rgb), \"ale\": $(python=${ALE_PYTHON:-} measure_python ale)}"
    done >"$temp_directory/samples.json"
    print_median_row "One environment from \`gymnasium.make\`" '%.0f steps/s' .single
    print_median_row "Gymnasium's \`SyncVectorEnv\`, 16 worlds" '%.0f steps/s' .sync
    print_median_row "What Python adds to \`World.step\`" '%.2f µs' .call
    print_median_row "Stepping and listing draw calls, in C++" '%.0f steps/s' .listing
    print_median_row "Stepping and rendering, in C++" '%.0f steps/s' .rendering
    print_median_row "Stepping and \`render()\`" '%.0f steps/s' .render
    print_median_row "Grayscale observations of 84 by 84" '%.0f steps/s' .small
    print_median_row "RGB observations" '%.0f steps/s' .rgb
    print_median_row "ALE with RGB observations" '%.0f steps/s' .ale
    print_median_row "Their ratio" '%.1f times' '.rgb / .ale'
}
