@echo off
rem Runs Bridge Crossing from cmd or PowerShell, and first builds its jar if that is missing or older than the source.
rem It is ASCII, because cmd reads it in whichever code page is active.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "jar=%root%app\target\bridge-game.jar"
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"

if not exist "%jar%" goto build
"%bin%java" -XX:TieredStopAtLevel=1 -cp "%jar%" bridge.cli.JarFreshness "%root%." >nul 2>nul <nul
if "%errorlevel%"=="0" goto run

:build
"%bin%javac" --release 11 -version >nul 2>nul <nul
if not "%errorlevel%"=="0" goto no_jdk
set "maven="
for %%f in (mvn.cmd) do set "maven=%%~$PATH:f"
if not defined maven goto no_maven
echo Building the game. This happens once, and after the source changes. 1>&2
if exist "%jar%" del "%jar%"
if exist "%root%app\target\archives" rd /s /q "%root%app\target\archives"
setlocal
cd /d "%root%"
cmd /d /c mvn.cmd -B -q -Dmaven.test.skip=true package 1>&2 <nul
if not "%errorlevel%"=="0" goto failed
endlocal

:run
rem The commands that we print name this file by its full path, unless both shells find it by a shorter name.
set "command=%root%%~nx0"
for %%f in ("%~nx0") do if /i "%%~$PATH:f"=="%~f0" set "command=%~n0"
if /i "%cd%\"=="%root%" set "command=.\%~nx0"
if /i "%~1"=="check" goto check

:plain
"%bin%java" -XX:-UsePerfData "-Dbridge.command=%command%" -jar "%jar%" %*
exit /b %errorlevel%

:check
rem A class-data archive holds classes ready to use. The program deletes one that no longer fits.
set "archives=%root%app\target\archives"
set "archive=%archives%\check.jsa"
set "classes=%jar%;%root%checker\target\classes\bridge\check\tools\*"
if exist "%archive%" goto archived
if /i "%~2"=="--undo" goto plain
rem One that cannot be made is left empty, so that no later run waits for it.
if not exist "%archives%" md "%archives%" 2>nul
copy nul "%archive%" >nul 2>nul
if not exist "%archive%" goto plain
del "%archive%"
echo Preparing the checker. This takes about 20 seconds, once after each build. 1>&2
"%bin%java" -cp "%classes%" bridge.cli.ArchiveMaker "%archives%" check >nul 2>nul <nul
if "%errorlevel%"=="130" exit /b 130
if not exist "%archive%" copy nul "%archive%" >nul 2>nul

:archived
if not exist "%archive%" goto plain
for %%f in ("%archive%") do if "%%~zf"=="0" goto plain
rem Java refuses to start with two collectors, and the user's variables may name another.
set "collector=-XX:+UseSerialGC"
for %%v in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%v set "collector="
"%bin%java" "-XX:SharedArchiveFile=%archive%" "-Dbridge.archive=%archive%" -Xshare:auto -Xlog:disable ^
    -XX:TieredStopAtLevel=1 %collector% -Xmn16m -XX:-UsePerfData "-Dbridge.command=%command%" ^
    -cp "%classes%" bridge.cli.Main %*
exit /b %errorlevel%

:no_jdk
echo [ERROR] A JDK 11 or later is needed. Install one, and put it on PATH or in JAVA_HOME. 1>&2
exit /b 1

:no_maven
echo [ERROR] Maven is needed to build the game: scoop install maven, or choco install maven. 1>&2
echo Or build once in IntelliJ: open this folder, press Ctrl twice, and run: mvn package -DskipTests 1>&2
exit /b 1

:failed
echo [ERROR] The build failed; Maven's reason is above. 1>&2
exit /b 1
