<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.foothill</groupId>
    <artifactId>foothill-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>foothill-testkit</artifactId>
  <name>Foothill test kit</name>
  <description>Property tests that users run on their own Foothill problems.</description>

  <!-- No test framework belongs here: a build tool that finds one on the class path runs it in place of the user's. -->
  <dependencies>
    <dependency>
      <groupId>dev.foothill</groupId>
      <artifactId>foothill-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
