<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>bridge</groupId>
    <artifactId>bridge-crossing</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>test-support</artifactId>

  <properties>
    <!-- Whoever runs the tests brings JUnit and Mockito. Neither reaches a module that depends on this one. -->
    <outside.scope>provided</outside.scope>
  </properties>

  <dependencies>
    <dependency>
      <groupId>bridge</groupId>
      <artifactId>mission-utils</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>${junit.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-inline</artifactId>
      <version>${mockito.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
