@echo off
rem Runs Muster on Windows from an unpacked archive, or from a checkout, where it first builds the
rem jar if that is missing or stale. docs/install.md describes it.
rem Paths and arguments may hold brackets, so none is expanded inside a bracketed block.
setlocal DisableDelayedExpansion

rem Java's options, as in the Unix launcher.
set "collector=-XX:+UseSerialGC"
set "quickly=-XX:TieredStopAtLevel=1"
set "one_kit=-XX:C1MaxInlineSize=20 -XX:C1MaxInlineLevel=4 -XX:NewSize=128m -XX:SurvivorRatio=30"
set "flags=-XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr"
rem The optimizing compiler repays its cost only from so many games, printed or just rolled.
set "many_printed=1000"
set "many_rolled=10000"
set "thoroughly=-XX:MaxInlineLevel=4 -XX:FreqInlineSize=60 -XX:InlineSmallCode=600"

rem Java would change any letter of an argument that the system's code page lacks. It reads a
rem variable as it is.
set MUSTER_ARGUMENTS=%*

set "here=%~dp0"
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%here%runtime\bin\java.exe" set "java=%here%runtime\bin\java.exe"
if not exist "%java%" goto no_java

call :choose_compiler
call :choose_collector

set "sources="
if exist "%here%pom.xml" goto checkout
set "jar=%here%muster.jar"
set "cache=%LOCALAPPDATA%\muster\%here::=%"
if not exist "%jar%" goto no_jar
goto run

:checkout
set "jar=%here%target\muster.jar"
set "cache=%here%target\cache\"
rem A batch file can't compare times. With this, Muster does, and exits with 75 if it is stale.
set "sources=-Dmuster.checkout=true"
if exist "%jar%" goto run

:build
set "maven="
for %%m in (mvn.cmd) do set "maven=%%~$PATH:m"
if not exist "%maven%" goto no_maven
>&2 echo muster: building, which takes a minute the first time
call mvn.cmd -B -q -Dquick -DjarOnly -f "%here%pom.xml" package 1>&2 <nul
if errorlevel 1 goto not_built
set "sources="

:run
rem Saved classes suit one jar and one Java.
for %%f in ("%jar%") do set "key=%%~zf%%~tf"
for %%f in ("%java%") do set "key=%key%-%%~zf%%~tf"
set "key=%key: =%"
set "key=%key:/=%"
set "key=%key::=%"
set "classes=%cache%classes-%key%.jsa"
if exist "%classes%" goto start
"%java%" --dry-run -jar "%jar%" >nul 2>nul
if errorlevel 1 goto no_java
call :prepare_classes

:start
set "sharing=-Xshare:auto"
if exist "%classes%" for %%f in ("%classes%") do if not "%%~zf"=="0" set "sharing=-XX:SharedArchiveFile=%classes%"
"%java%" %collector% %compiler% "%sharing%" %flags% %sources% %MUSTER_JAVA_OPTS% -jar "%jar%"
if "%errorlevel%"=="75" if defined sources goto build
exit /b %errorlevel%

rem Saves the classes that a rehearsal loads, ready parsed, and Java's own with them: a runtime that
rem was cut on another system has none saved. An empty file records that this Java can't.
:prepare_classes
if not exist "%cache%" mkdir "%cache%" 2>nul
set "draft=%cache%draft-%random%%time:~-2%"
copy /y "%here%muster.cmd" "%draft%.probe" >nul 2>nul
if not exist "%draft%.probe" exit /b 0
>&2 echo muster: taking a few seconds, once, to start faster from now on
del /f /q "%cache%classes-*" >nul 2>nul
"%java%" %collector% %quickly% "-XX:DumpLoadedClassList=%draft%.txt" -cp "%jar%" muster.cli.Rehearsal >nul 2>nul <nul
"%java%" %collector% -Xshare:dump "-XX:SharedClassListFile=%draft%.txt" "-XX:SharedArchiveFile=%draft%.jsa" -cp "%jar%" >nul 2>nul <nul
if errorlevel 1 del /f /q "%draft%.jsa" >nul 2>nul
if not exist "%draft%.jsa" type nul >"%draft%.jsa"
move /y "%draft%.jsa" "%classes%" >nul 2>nul
del /f /q "%draft%.*" >nul 2>nul
exit /b 0

rem Text is searched here with its quotes taken out, so that ours keep any sign in it harmless.
:choose_compiler
set "compiler=%quickly%"
if not defined MUSTER_ARGUMENTS exit /b 0
set "line=%MUSTER_ARGUMENTS:"=% "
set "rest=%line:*--count=%"
if "%rest%"=="%line%" if "%line:~0,6%"=="print " set "compiler=%quickly% %one_kit%"
if "%rest%"=="%line%" exit /b 0
set "rest=%rest:~1,9% "
set "rest=%rest:,=%"
set /a count=rest
set "many=%many_rolled%"
if "%line:~0,6%"=="print " set "many=%many_printed%"
if %count% geq %many% set "compiler=%thoroughly%"
exit /b 0

rem Java refuses to start with two collectors.
:choose_collector
set given=-%MUSTER_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%-
set "given=%given:"=%"
set "rest=%given:*+Use=%"
if not "%rest%"=="%given%" if not "%rest:GC=%"=="%rest%" set "collector="
exit /b 0

:no_java
>&2 echo muster: error: Java isn't installed, is too old, or can't start from this folder
>&2 echo   Install Java 17 or later, or set JAVA_HOME to it. Keep Muster in a folder with a plain name.
exit /b 69

:no_jar
>&2 echo muster: error: there is no muster.jar beside muster.cmd
>&2 echo   Keep the launcher in its folder, and put that folder on your path.
exit /b 69

:no_maven
>&2 echo muster: error: Maven isn't installed, and the jar must be built
>&2 echo   Install Maven 3.6.3 or later.
exit /b 69

:not_built
>&2 echo muster: error: the build failed
>&2 echo   Maven's messages are above. It needs a JDK, 17 or later, no other Muster running, and at first the network.
exit /b 69
