#!/usr/bin/env bash
# check_action.sh TARBALL: runs the scripts of the GitHub action in the current directory, with a runner's variables.
set -euo pipefail
tarball=$1
action=$(dirname "$0")/../../.github/action
unset GITHUB_ACTIONS GITHUB_STEP_SUMMARY
export RUNNER_OS=Linux RUNNER_ARCH=X64 RUNNER_TEMP=$PWD GITHUB_OUTPUT=$PWD/output GITHUB_PATH=$PWD/path \
    GITHUB_SERVER_URL=https://server.invalid ACTION_REPOSITORY=owner/name ACTION_REF=main PACKAGE='' \
    ENGINE='' TRACES='' BASELINE='' ARGUMENTS=''

# expect_result STATUS PATTERN SCRIPT [ARGUMENT...]: PATTERN must match what the script prints, or its step outputs.
expect_result() {
    local status=0
    : >"$GITHUB_OUTPUT"
    bash "$action/$3" "${@:4}" >script.log 2>&1 || status=$?
    cat "$GITHUB_OUTPUT" >>script.log
    if ((status != $1)) || [[ ! $(<script.log) =~ $2 ]]; then
        echo "Line ${BASH_LINENO[0]}: expected status $1 and '$2', but the status is $status:"
        cat script.log
        exit 1
    fi
}

expect_result 0 'cache-key=plumbline-[0-9a-f]{64}$' select-source
PACKAGE='a b.tar.gz' ACTION_REF=v1.2.3 expect_result 0 'package=a b.tar.gz$' select-source
version=$(basename "$tarball" | cut -d - -f 2)
ACTION_REF=v$version expect_result 0 "/owner/name/releases/download/v$version/$(basename "$tarball")$" select-source
RUNNER_OS=Windows expect_result 2 'name a release' select-source
RUNNER_OS=macOS expect_result 2 'x86-64 Linux or Windows' select-source

tar --create --gzip --file other.tar.gz output
expect_result 2 'not a package of Plumbline' install-package other.tar.gz prefix
expect_result 0 '^$' install-package "$tarball" prefix

expect_result 2 'exactly one' verify-port prefix
export ENGINE='prefix/bin/plumbline run {scenario} -o {trace}'
TRACES=traces expect_result 2 'exactly one' verify-port prefix
ARGUMENTS="'basics" expect_result 2 'unmatched quote' verify-port prefix
export BASELINE=baseline.json ARGUMENTS=$'basics\n--filter "*02-fall" --object oPlayer*'
touch oPlayer-file # A shell would expand the wildcard to this name.
expect_result 2 baseline.json verify-port prefix
ARGUMENTS+=' --update-baseline' expect_result 0 '1 of 1 scenario' verify-port prefix
expect_result 0 '1 of 1 scenario' verify-port prefix
ENGINE='prefix/bin/plumbline run basics/01-stand -o {trace}' expect_result 1 basics/02-fall verify-port prefix
grep --quiet '<failure' plumbline.xml
test -s plumbline-report/index.html
grep --quiet --line-regexp prefix/bin "$GITHUB_PATH"
