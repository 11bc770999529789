# Needs Java 17 or newer, and `mvn compile` in this folder.
implementation: Java
version: 43.0.0
suite: gherkin
kit: 42.0.1
command: [java, -classpath, "{here}/target/classes:{here}/target/dependency/*", example.Adapter]

exclusions:
  - samples: [markdown-datatables, markdown-docstrings, markdown-minimal, markdown-misc, markdown-tags]
    reason: Markdown is read as plain Gherkin.
