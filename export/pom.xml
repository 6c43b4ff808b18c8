<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hazumi</groupId>
    <artifactId>hazumi-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hazumi-export</artifactId>
  <description>Scene file reading, one exporter per format, and motion measurement.</description>

  <properties>
    <internal>false</internal>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
    <!-- Only has web built first: its bundles are copied in below. -->
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-web</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../web/target/bundles</directory>
        <targetPath>dev/hazumi/export/runtime</targetPath>
      </resource>
      <resource>
        <directory>../web/src/main/package</directory>
        <targetPath>dev/hazumi/export/runtime</targetPath>
        <excludes>
          <exclude>package.json</exclude>
          <exclude>scene.d.ts</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>../web/src/main/package</directory>
        <targetPath>dev/hazumi/export/runtime</targetPath>
        <filtering>true</filtering>
        <includes>
          <include>package.json</include>
        </includes>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>dev/hazumi/export/runtime</targetPath>
        <includes>
          <include>LICENSE</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
