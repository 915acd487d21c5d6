@echo off
rem Runs Muster from an unpacked archive on Windows.
setlocal
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0runtime\bin\java.exe" set "java=%~dp0runtime\bin\java.exe"

rem This package came with Java 17, so one call finds a Java that is missing or too old.
"%java%" --describe-module java.base 2>nul | findstr /c:"java.util.random" >nul
if errorlevel 1 goto nojava

"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable %MUSTER_JAVA_OPTS% -jar "%~dp0muster.jar" %*
exit /b %errorlevel%

:nojava
>&2 echo muster: error: Java isn't installed, or is too old
>&2 echo   Install Java 17 or later, or set JAVA_HOME to it.
exit /b 69
