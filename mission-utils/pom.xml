<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>bridge</groupId>
    <artifactId>bridge-crossing</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>mission-utils</artifactId>
</project>
