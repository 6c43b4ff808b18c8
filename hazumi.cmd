@echo off
rem Has Maven build what is missing or stale, then runs Hazumi.
setlocal
pushd "%~dp0"
call .\mvnw.cmd -B -q "-Dmaven.test.skip" -pl cli -am package <nul >&2
set "HAZUMI_BUILD=%ERRORLEVEL%"
popd
if not "%HAZUMI_BUILD%"=="0" (
  echo hazumi: the build failed. It needs a JDK of version 25 or later.>&2
  exit /b 1
)
set "HAZUMI_LIB=%~dp0cli\target\hazumi\lib"
"%~dp0cli\src\main\dist\libexec\launch.cmd" %*
