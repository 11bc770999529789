# Needs Java 17 or newer, and `mvn compile` in this folder.
implementation: Java
version: 20.2.0
suite: cucumber-expressions
kit: 20.1.0
command: [java, -classpath, "{here}/target/classes:{here}/target/dependency/*", example.Adapter]
