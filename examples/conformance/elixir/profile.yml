# The policy that Cucumber for Elixir publishes for its own harness: 43 samples claimed, 6 excluded.
# It has no command, so give it recorded streams with --streams. That harness pins kit 31.0.0, which
# has the same samples as the bundled one. For streams recorded from its copy, store it with
# `cukecheck kit sync --pin v31.0.0` and name it here.
implementation: cucumber-elixir
kit: 31.0.2
protocol: 34.2.1

# Its rules on time, ids, meta, source references, error wording, paths, the order of definitions
# and hoisted test cases are default allowances here.
allowances:
  - name: columns
    reason: The parser records lines alone.
  - name: description-whitespace
    reason: Descriptions lose their indentation.
  - name: match-arguments
    reason: Matching gives converted values, without offsets.
  - name: suggestions
    reason: A snippet is part of the error, and has no envelope.
  - name: case-lifecycle
    samples: [global-hooks-beforeall-error]
    reason: After a failed before-all hook, ExUnit still runs each scenario and fails it.
  - name: patterns
    samples: [retry-ambiguous]
    reason: One pattern cannot be registered twice, so two that overlap stand in.
  - name: feature-description
    samples: [markdown]
    reason: Markdown features get no description; the reference's is a stray table row.

exclusions:
  - samples: [data-tables-doc-strings]
    reason: A step takes a data table or a doc string, but not both.
  - samples: [multiple-features-reversed]
    reason: ExUnit decides the order, and has no option to reverse it.
  - samples: [pending-exception, skipped-exception]
    reason: A step pends or skips by what it returns, never by an exception.
  - samples: [test-run-exception]
    reason: There is no option that makes the runner itself fail.
  - samples: [unknown-parameter-type]
    reason: An unknown parameter type raises an error before any run starts.
