name: Plumbline
description: Checks a port of Spelunky Classic 1.1 against recordings of the original, and fails if the port regresses.

inputs:
  engine:
    description: The port's command, such as `./myport {scenario} {trace}`.
  traces:
    description: The directory of the traces that the port has already written. Set either `engine` or `traces`.
  baseline:
    description: The baseline file. With an empty value, every scenario must match.
    default: baseline.json
  arguments:
    description: More arguments of `plumbline verify`, such as `basics --object oPlayer1`. Quotes group words.
  package:
    description: >-
      The path or URL of Plumbline's Linux tarball or Windows zip. The default is the package of the release that `uses`
      names. For any other ref, the action builds Plumbline and caches the result, on Linux only.
  working-directory:
    description: The directory that the port runs in, and that the paths in the other inputs are relative to.
    default: .

runs:
  using: composite
  steps:
    - id: source
      name: Select a package or a build
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PACKAGE: ${{ inputs.package }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/select-source"

    - name: Install the package
      if: steps.source.outputs.package != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PACKAGE: ${{ steps.source.outputs.package }}
        PREFIX: ${{ steps.source.outputs.prefix }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/install-package" "$PACKAGE" "$PREFIX"

    - id: cache
      if: steps.source.outputs.cache-key != ''
      uses: actions/cache/restore@v6
      with:
        key: ${{ steps.source.outputs.cache-key }}
        path: ${{ steps.source.outputs.prefix }}

    - if: steps.source.outputs.cache-key != '' && steps.cache.outputs.cache-hit != 'true'
      uses: mamba-org/setup-micromamba@v3

    - id: build
      name: Build Plumbline
      if: steps.source.outputs.cache-key != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        PREFIX: ${{ steps.source.outputs.prefix }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/build-source" "$PREFIX"

    # The cache is saved before the verification, so that a failing port does not discard the build.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v6
      with:
        key: ${{ steps.source.outputs.cache-key }}
        path: ${{ steps.source.outputs.prefix }}

    - name: Verify the port
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PREFIX: ${{ steps.source.outputs.prefix }}
        ENGINE: ${{ inputs.engine }}
        TRACES: ${{ inputs.traces }}
        BASELINE: ${{ inputs.baseline }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/verify-port" "$PREFIX"
