<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>bridge</groupId>
    <artifactId>bridge-crossing</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>mission-utils</artifactId>

  <build>
    <plugins>
      <!-- NsTest and Assertions need JUnit, so they reach other modules in a test jar and never ship. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
