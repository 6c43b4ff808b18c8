<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hazumi</groupId>
    <artifactId>hazumi-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hazumi-editor</artifactId>
  <description>The studio's page, compiled to an ES module by TeaVM.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-web</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hazumi</groupId>
      <artifactId>hazumi-export</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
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
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <id>paths-of-libraries</id>
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <mainClass>dev.hazumi.tools.Bundler</mainClass>
        </configuration>
        <executions>
          <execution>
            <id>page</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>${project.build.directory}/bundles</argument>
                <argument>${project.build.directory}/bundler</argument>
                <argument>${project.basedir}/src/main/js/studio.js</argument>
                <argument>${project.basedir}/../core/src/main/presets</argument>
                <argument>STUDIO=dev.hazumi.editor.EditorModule</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>${project.basedir}/../core/target/classes</argument>
                <argument>${project.basedir}/../web/target/classes</argument>
                <argument>${project.basedir}/../export/target/classes</argument>
                <argument>${project.basedir}/../desktop/target/classes</argument>
                <argument>${org.snakeyaml:snakeyaml-engine:jar}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
