<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>bridge</groupId>
  <artifactId>bridge-crossing</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <modules>
    <module>mission-utils</module>
    <module>test-support</module>
    <module>game</module>
    <module>common</module>
    <module>arcade</module>
    <module>checker</module>
    <module>app</module>
  </modules>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <checkstyle.version>10.26.1</checkstyle.version>
    <!-- The versions that the course's template has, so that game/src cannot use anything newer. -->
    <junit.version>5.8.1</junit.version>
    <assertj.version>3.21.0</assertj.version>
    <!-- The course's 3.12.4 cannot mock on JDK 25. -->
    <mockito.version>5.24.0</mockito.version>
    <jackson.version>2.23.0</jackson.version>
    <!-- A JVM that lives for seconds gains nothing from the optimising compiler or a parallel collector. -->
    <short.lived>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</short.lived>
    <argLine>${short.lived}</argLine>
    <outside.scope>test</outside.scope>
    <rules.cover.tests>false</rules.cover.tests>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <!-- The default way to compile "a" + b loads about a hundred classes on first use. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <!-- In-memory tests read UTF-8, whatever the locale of the build. -->
            <argLine>-Dstdout.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dfile.encoding=UTF-8 ${short.lived}</argLine>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- On unless tests are skipped: the launcher's build then downloads no test library and survives new lints. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <version>${junit.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <version>${assertj.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all</arg>
                <arg>-Werror</arg>
              </compilerArgs>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.6.2</version>
            <executions>
              <execution>
                <id>no-outside-library</id>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <bannedDependencies>
                      <message>Only checker/ may use an outside library at run time.</message>
                      <excludes>
                        <exclude>*</exclude>
                      </excludes>
                      <includes>
                        <include>bridge</include>
                        <include>*:*:*:*:test</include>
                        <include>*:*:*:*:${outside.scope}</include>
                      </includes>
                    </bannedDependencies>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>${checkstyle.version}</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <id>style</id>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <configLocation>config/style.xml</configLocation>
                  <includeTestSourceDirectory>true</includeTestSourceDirectory>
                  <cacheFile>${project.build.directory}/style-cache</cacheFile>
                </configuration>
              </execution>
              <execution>
                <id>assignment-rules</id>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <configLocation>config/assignment-rules.xml</configLocation>
                  <includeTestSourceDirectory>${rules.cover.tests}</includeTestSourceDirectory>
                  <cacheFile>${project.build.directory}/assignment-rules-cache</cacheFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
