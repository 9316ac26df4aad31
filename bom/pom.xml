<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.foothill</groupId>
    <artifactId>foothill-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>foothill-bom</artifactId>
  <name>Foothill BOM</name>
  <description>One version for all Foothill modules.</description>

  <packaging>pom</packaging>
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-text</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-problems-queens</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-problems-puzzle</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-problems-tsp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-experiments</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.foothill</groupId>
        <artifactId>foothill-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <pomElements>
            <dependencies>remove</dependencies>
            <dependencyManagement>interpolate</dependencyManagement>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
