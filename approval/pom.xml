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

  <artifactId>cukecheck-approval</artifactId>
  <description>Approval of streams, and conformance runs</description>

  <dependencies>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-stream-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-cck-fixtures</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <!-- Only ConformanceTests needs it, and its users bring their own. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
