@echo off
rem Runs cukecheck from an installed folder. Programs should start the class Launcher themselves,
rem because cmd.exe gives a meaning to characters such as the ampersand in their arguments.
setlocal DisableDelayedExpansion
call :find_home
set "cukecheck_java=%cukecheck_folder%runtime\bin\java.exe"
if exist "%cukecheck_java%" goto run

rem Without the variable, this would be \bin\java.exe, which any user can create.
if defined JAVA_HOME set "cukecheck_java=%JAVA_HOME%\bin\java.exe"
call :is_recent
if %ERRORLEVEL% equ 0 goto run
for %%j in (java.exe) do if not "%%~$PATH:j"=="" set "cukecheck_java=%%~$PATH:j"
call :is_recent
if %ERRORLEVEL% equ 0 goto run
echo cukecheck: error: no Java 25 found. Install one (https://adoptium.net), or point JAVA_HOME at it. 1>&2
exit /b 2

rem Outside a subroutine, this is the working folder if our name was quoted and found on the PATH.
:find_home
set "cukecheck_folder=%~dp0"
exit /b 0

rem Only Java 25 and later know this option.
:is_recent
if not exist "%cukecheck_java%" exit /b 1
"%cukecheck_java%" -XX:-UseCompactObjectHeaders -version >nul 2>&1
exit /b %ERRORLEVEL%

:run
rem On its command line, java.exe would expand wildcards and lose the letters of other scripts.
set cukecheck_line=%*
"%cukecheck_java%" -Xlog:disable -Dcukecheck.batch=true -cp "%cukecheck_folder%lib\cukecheck.jar" dev.cukecheck.cli.launcher.Launcher
exit /b %ERRORLEVEL%
