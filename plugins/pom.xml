<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cukecheck</groupId>
    <artifactId>cukecheck-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cukecheck-plugins</artifactId>
  <packaging>pom</packaging>
  <description>Runs cukecheck from Maven and Gradle builds</description>

  <modules>
    <module>common</module>
    <module>maven</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.cukecheck</groupId>
        <artifactId>cukecheck-plugin-common</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Writes poms that stand alone, so that users' builds need no parent of ours. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <configuration>
          <flattenMode>oss</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
          <flattenedPomFilename>published.pom</flattenedPomFilename>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Gradle's API is a download of 180 MB, so this plugin is built only on request. -->
    <profile>
      <id>gradle</id>
      <modules>
        <module>gradle</module>
      </modules>
    </profile>
  </profiles>
</project>
