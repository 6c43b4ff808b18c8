@echo off
rem Finds Java and starts Hazumi from the jars in HAZUMI_LIB. Both hazumi.cmd files end here.
set "HAZUMI_JAVA=java"
if defined JAVA_HOME set "HAZUMI_JAVA=%JAVA_HOME%\bin\java.exe"
"%HAZUMI_JAVA%" -version >nul 2>&1 || (
  echo hazumi: Java 25 or later is needed. Install it from https://adoptium.net, or point JAVA_HOME at it.>&2
  exit /b 1
)
"%HAZUMI_JAVA%" -Xlog:disable -XX:-UsePerfData -XX:FreqInlineSize=120 %JAVA_OPTS% -cp "%HAZUMI_LIB%\*" dev.hazumi.cli.Main %*
exit /b %ERRORLEVEL%
