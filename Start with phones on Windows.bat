@echo off
rem As the other file, but phones on the home network can join. That network is not encrypted.
if exist "%~dp0Start on Windows.bat" "%~dp0Start on Windows.bat" --phones %*
echo Huddle Kit's other files are not beside this one. If it is in a zip file, extract that first.
pause
