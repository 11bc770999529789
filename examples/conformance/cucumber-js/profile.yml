# Needs Node 22 or newer, and `npm ci` in this folder.
implementation: cucumber-js
version: 13.3.0
kit: 31.0.2
protocol: 34.2.1
command:
  - node
  - "{here}/node_modules/@cucumber/cucumber/bin/cucumber.js"
  - --import
  - "{here}/glue.js"
  - --format
  - "message:{output}"
  - "{arguments}"
  - "{features}"
env:
  SAMPLE: "{sample}"

allowances:
  - name: snippets
    reason: Snippets are JavaScript, and the reference's are TypeScript.

exclusions:
  - samples: [global-hooks-attachments]
    reason: BeforeAll and AfterAll hooks have no way to attach.
  - samples: [multiple-features-reversed]
    reason: Its help offers --order reverse, but its check of the configuration rejects that value.
  - samples: [pending-exception, skipped-exception]
    reason: A step pends or skips by what it returns; every exception fails it.
  - samples: [test-run-exception]
    reason: There is no --error option to make the run itself throw.
