@echo off
setlocal
set "HAZUMI_LIB=%~dp0..\lib"
"%~dp0..\libexec\launch.cmd" %*
