#!/usr/bin/env bash
# check_program.sh COMMAND...: runs an installed `plumbline`, which is COMMAND, in the current directory. The checks use each
# library that the program links. PORT is the program's path as `--engine` must spell it, if that differs from COMMAND.
set -euo pipefail
program=("$@")
plumbline() { command "${program[@]}" "$@"; }

# expect_failure STATUS PATTERN ARGUMENT...
expect_failure() {
    local status=0
    plumbline "${@:3}" >failure.log 2>&1 || status=$?
    if ((status != $1)) || ! grep --quiet "$2" failure.log; then
        echo "Expected status $1 and '$2' from plumbline ${*:3}, but the status is $status:"
        cat failure.log
        exit 1
    fi
}

plumbline verify | tail -n 1
plumbline claims | tail -n 1

# The program is its own port.
port="${PORT:-\"$1\"} run {scenario} -o {trace}"
plumbline verify basics --engine "$port" --baseline baseline.json --update-baseline | tail -n 1
plumbline verify basics --engine "$port" --baseline baseline.json | tail -n 1
expect_failure 1 basics/02-fall verify basics/02-fall --engine "${PORT:-\"$1\"} run basics/01-stand -o {trace}"

# The TOML parser reports a syntax error with an exception.
echo 'scene = [' >broken.toml
expect_failure 2 broken.toml run broken.toml

plumbline render water/swim --step 50..52 -o swim.gif
plumbline render water/swim --step 50 -o swim.png
plumbline render water/swim --step 50 --against swim.png
