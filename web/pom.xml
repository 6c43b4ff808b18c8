<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hazumi</groupId>
    <artifactId>hazumi-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hazumi-web</artifactId>
  <description>The canvas painter and the custom element, compiled to ES modules by TeaVM.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <mainClass>dev.hazumi.tools.Bundler</mainClass>
        </configuration>
        <executions>
          <execution>
            <id>modules</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>${project.build.directory}/bundles</argument>
                <argument>${project.build.directory}/bundler</argument>
                <argument>${project.basedir}/src/main/js/hazumi.js</argument>
                <argument>${project.basedir}/../core/src/main/presets</argument>
                <argument>BASIC=dev.hazumi.web.BasicModule,FULL=dev.hazumi.web.FullModule</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>${project.basedir}/../core/target/classes</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
