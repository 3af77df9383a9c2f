@echo off
rem Double-click this file to set Huddle Kit up and open it in the browser.
setlocal
title Huddle Kit
if not exist "%~dp0run.py" goto packed

echo Looking for Python. If Windows must download it first, this takes a few minutes.
set "newenough=import sys; sys.exit(sys.version_info < (3, 11))"
set python=py -3
call :try
if "%errorlevel%"=="0" goto found
set python=python
call :try
if "%errorlevel%"=="0" goto found
set python=python3
call :try
if "%errorlevel%"=="0" goto found

echo Huddle Kit needs Python 3.11 or newer, which is free.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.
goto wait

:try
%python% -c "%newenough%" <nul >nul 2>nul
goto :eof

:packed
echo Huddle Kit's other files are not beside this one.
echo If it is in a zip file, right-click that, choose Extract All, and start from the new folder.
goto wait

:found
%python% "%~dp0run.py" start %*
if "%errorlevel%"=="0" exit /b 0

:wait
pause
exit /b 1
