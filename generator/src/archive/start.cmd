@echo off
rem For a double-click: opens Muster in the browser, on the folder Muster in the user's Documents.
setlocal
title Muster
rem The window is our own, so it may show every letter.
chcp 65001 >nul
rem Started by a quoted name, a script works out its own folder from the current one.
set "here=%~dp0"
if not exist "%here%muster.cmd" goto zipped

rem Documents may have been moved, as OneDrive does.
set "documents="
for /f "tokens=1,2,*" %%a in ('reg query "HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\Shell Folders" /v Personal') do if "%%a"=="Personal" set "documents=%%c"
if not exist "%documents%" set "documents=%USERPROFILE%\Documents"
set "files=%documents%\Muster"
if not exist "%files%" mkdir "%files%"
pushd "%files%"
if errorlevel 1 goto no_folder

echo Your own scenarios and games are kept in "%files%".
call "%here%muster.cmd" serve --open
if errorlevel 1 goto failed
exit /b 0

:zipped
echo Muster is still inside its zip file.
echo Right-click that file, choose Extract All, and start Muster from the folder that appears.
goto failed

:no_folder
echo Muster can't make its folder, "%files%". Make it yourself, and start Muster again.

:failed
pause
exit /b 1
