#!/usr/bin/env bash
# check_manual.sh PREFIX COMMAND...: checks the links of the manual that is installed under PREFIX, and runs its README's
# examples in the current directory, with COMMAND as `plumbline`.
set -euo pipefail
manual=$1/share/doc/plumbline
program=("${@:2}")

link_count=0
while IFS= read -r -d '' page; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || { echo "$page: dead link: $link" && exit 1; }
        ((++link_count))
    done < <(grep -oP '\]\(\K(?![a-z]+:)[^)#]+' "$page")
done < <(find "$manual" -name '*.md' -print0)

# The examples that need the game or a port are left out.
mapfile -t examples < <(grep '^plumbline ' "$manual/README.md" | grep -vE 'Spelunky\.exe|--engine')
((link_count > 0 && ${#examples[@]} > 0)) || { echo "$manual has no link, or its README has no example" && exit 1; }
# shellcheck disable=SC2317
plumbline() { command "${program[@]}" "$@"; }
for example in "${examples[@]}"; do
    echo "$example"
    eval "$example" >example.log 2>&1 || { cat example.log && exit 1; }
done
echo "$link_count links and ${#examples[@]} examples work."
