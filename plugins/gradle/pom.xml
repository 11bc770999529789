<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cukecheck</groupId>
    <artifactId>cukecheck-plugins</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cukecheck-gradle-plugin</artifactId>
  <description>Finds undefined, ambiguous, duplicate and unused Cucumber steps in a Gradle build</description>

  <dependencies>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-plugin-common</artifactId>
    </dependency>
    <!-- Gradle's API as a library, so that building the plugin needs no Gradle. -->
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- The plugin asks for the runtime of its own version. -->
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
