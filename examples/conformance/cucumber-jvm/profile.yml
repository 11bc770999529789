# Needs Java 17 or newer, and `mvn compile` in this folder.
implementation: cucumber-jvm
version: 8.1.0
kit: 31.0.2
protocol: 35.0.0
command:
  - java
  - -XX:TieredStopAtLevel=1
  - -classpath
  - "{here}/target/classes:{here}/target/dependency/*"
  - example.RunSample
  - "{sample}"
  - --plugin
  - "message:{output}"
  - "{arguments}"
  - "{features}"

allowances:
  - name: snippets
    reason: Snippets are Java, and the reference's are TypeScript.
  - name: empty-fields
    reason: Hooks and their test steps have empty fields that the reference leaves out.

drops:
  - path: $.testCase.testSteps[*].stepMatchArgumentsLists[*].stepMatchArguments[*].parameterTypeName
    samples: [regular-expression]
    reason: A plain capture group is given the type name "anonymous"; the reference gives it none.

exclusions:
  - samples: [all-statuses, ambiguous, failedish-combinations]
    reason: An ambiguous step lists no definitions, which makes the stream invalid.
  - samples: [attachments, examples-tables-attachment]
    reason: A step can attach only through a Scenario that an extra hook has kept.
  - samples: [examples-tables-undefined-multiple, undefined-multiple]
    reason: An undefined step after one that did not pass is reported as skipped.
  - samples: [global-hooks, global-hooks-afterall-error, global-hooks-attachments, global-hooks-beforeall-error]
    reason: Before-all hooks run before they are published, which makes the stream invalid.
  - samples: [hooks-skipped]
    reason: Before hooks still run after one of them has skipped.
  - samples: [markdown]
    reason: Markdown features are not read.
  - samples: [retry, retry-ambiguous, retry-pending, retry-undefined]
    reason: There is no --retry option.
  - samples: [test-run-exception]
    reason: There is no --error option to make the run itself throw.
  - samples: [unknown-parameter-type]
    reason: An unknown parameter type ends the run before any test case.
