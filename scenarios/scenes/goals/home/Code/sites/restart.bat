@echo off
rem Restarts the web service on the office computer.
net stop siteweb
net start siteweb
echo Done
