<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.foothill</groupId>
    <artifactId>foothill-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>foothill-core</artifactId>
  <name>Foothill core</name>
  <description>The Foothill API, its search strategies and ready-made representations.</description>

  <properties>
    <!-- The names of local variables would be an eighth of the jar. Stack traces keep their line numbers. -->
    <maven.compiler.debuglevel>source,lines</maven.compiler.debuglevel>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- Mutation testing: mvn -Pmutation -pl core test-compile pitest:mutationCoverage -->
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <outputFormats>HTML,CSV</outputFormats>
              <threads>2</threads>
              <timeoutConstant>1500</timeoutConstant>
              <jvmArgs>-Xmx2g,-XX:+UseSerialGC,-XX:TieredStopAtLevel=1,-Dfoothill.noCopies=true,-Djqwik.database=,-Djqwik.tries.default=100,-Djqwik.edgecases.default=NONE</jvmArgs>
              <!-- A process that these tests start would run the code without its mutation. -->
              <excludedGroups>forks</excludedGroups>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
