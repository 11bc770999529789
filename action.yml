name: cukecheck
description: Finds duplicate, ambiguous, unused and undefined Cucumber steps without running them.

# An empty input leaves the choice to the project's configuration.
inputs:
  path:
    description: The folder to analyze.
    default: .
  config:
    description: A configuration file, from that folder.
  threshold:
    description: The percentage of definitions that may be duplicates.
  exclude:
    description: Globs to leave out, one to a line or separated by commas.
  reporters:
    description: >-
      Any of terminal, concise, json, jsonl, html, sarif, github, gitlab, junit and markdown,
      separated by commas. The JSON report is always written.
  output:
    description: The folder for reports.
  changed-since:
    description: Report only what changed since the merge base with this revision.
  baseline:
    description: A file of accepted findings.
  baseline-from-ref:
    description: Accept the findings of this revision, and report steps that were rebound since.
  fail-on-new:
    description: How many findings may be new, usually 0.
  no-metrics:
    description: Leave timings out of the reports.
    default: "false"
  fail-on-incomplete:
    description: Fail where anything could not be analyzed.
    default: "false"
  show-unconfirmed:
    description: Also list the findings that a gap could make false.
    default: "false"
  version:
    description: Fail unless the action's revision is this version of cukecheck.

outputs:
  exit-code:
    description: 0 passed, 1 findings, 2 could not check.
    value: ${{ steps.analyze.outputs.exit-code || '2' }}
  duplicate-rate:
    description: The percentage of definitions that are duplicates.
    value: ${{ steps.analyze.outputs.duplicate-rate }}
  duplicate-definitions:
    description: How many definitions are duplicates.
    value: ${{ steps.analyze.outputs.duplicate-definitions }}
  total-definitions:
    description: How many definitions were found.
    value: ${{ steps.analyze.outputs.total-definitions }}
  json-report:
    description: The path of the JSON report.
    value: ${{ steps.analyze.outputs.json-report }}
  html-report:
    description: The path of the HTML report, if one was asked for.
    value: ${{ steps.analyze.outputs.html-report }}
  sarif-report:
    description: The path of the SARIF report, if one was asked for.
    value: ${{ steps.analyze.outputs.sarif-report }}

runs:
  using: composite
  steps:
    - id: download
      shell: bash
      run: node "$GITHUB_ACTION_PATH/action/install.js" download
    - id: restore
      if: steps.download.outputs.installed != 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.download.outputs.home }}
        key: ${{ steps.download.outputs.cache-key }}
    - id: build
      if: steps.download.outputs.installed != 'true' && steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        CUKECHECK_HOME: ${{ steps.download.outputs.home }}
      run: node "$GITHUB_ACTION_PATH/action/install.js" build
    # Saved here, because a job that findings fail would save nothing at its end.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.download.outputs.home }}
        key: ${{ steps.download.outputs.cache-key }}
    - id: analyze
      shell: bash
      # Inputs travel as data, never as part of a shell command.
      env:
        CUKECHECK_INPUTS: ${{ toJSON(inputs) }}
        CUKECHECK_HOME: ${{ steps.download.outputs.home }}
      run: node "$GITHUB_ACTION_PATH/action/run.js"
