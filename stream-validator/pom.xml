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

  <artifactId>cukecheck-stream-validator</artifactId>
  <description>Rules across the envelopes of a Messages stream</description>

  <dependencies>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-schema</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-features</artifactId>
    </dependency>
    <dependency>
      <groupId>io.cucumber</groupId>
      <artifactId>cucumber-expressions</artifactId>
    </dependency>
    <dependency>
      <groupId>io.cucumber</groupId>
      <artifactId>tag-expressions</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cukecheck</groupId>
      <artifactId>cukecheck-cck-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
