# The parser that cukecheck reads features with. Needs Java 25, and a checkout that has been built.
implementation: cukecheck
suite: gherkin
kit: 42.0.1
command:
  - java
  - -classpath
  - "{here}/../../../../cli/target/cukecheck.jar"
  - "{here}/../java/src/main/java/example/OwnParser.java"
