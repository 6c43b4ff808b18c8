<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hazumi</groupId>
    <artifactId>hazumi-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hazumi-bench</artifactId>
  <description>Benchmarks. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-e2e</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- What bench/run calls. -->
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${maven.multiModuleProjectDirectory}</workingDirectory>
                  <commandlineArgs>-cp %classpath dev.hazumi.bench.Report ${names}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
