# Needs Java 17 or newer, and `mvn compile` in this folder.
implementation: Java
version: 11.2.0
suite: tag-expressions
kit: 11.0.1
command: [java, -classpath, "{here}/target/classes:{here}/target/dependency/*", example.Adapter]
