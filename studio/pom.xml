<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hazumi</groupId>
    <artifactId>hazumi-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hazumi-studio</artifactId>
  <description>The studio's server, which carries the editor's page.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-export</artifactId>
    </dependency>
    <!-- Only has the editor built first: its files are copied in below. -->
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-editor</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../editor/src/main/site</directory>
        <targetPath>dev/hazumi/studio/site</targetPath>
      </resource>
      <resource>
        <directory>../editor/target/bundles</directory>
        <targetPath>dev/hazumi/studio/site</targetPath>
      </resource>
    </resources>
  </build>
</project>
