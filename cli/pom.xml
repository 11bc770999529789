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

  <artifactId>cukecheck-cli</artifactId>
  <description>The cukecheck command</description>

  <dependencies>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-approval</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-analyzer</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-language-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <!-- The single jar is made of these, and the distribution gathers their notices. -->
              <outputFile>${project.build.directory}/bundled-jars.txt</outputFile>
              <outputProperty>runtime.jars</outputProperty>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle-pinned-inputs</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>single-jar</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.executable}</executable>
              <arguments>
                <argument>-classpath</argument>
                <argument>${project.build.directory}/${project.build.finalName}.jar${path.separator}${runtime.jars}</argument>
                <argument>dev.cukecheck.cli.jar.SingleJar</argument>
                <argument>${project.build.directory}/cukecheck.jar</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
