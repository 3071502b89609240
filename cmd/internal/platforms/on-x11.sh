#!/usr/bin/env bash
# Runs a command on a new X display, under Openbox.
. "$(dirname "$0")/session.sh"

start_x
start_bus "$DBUS_SESSION_BUS_ADDRESS"
start openbox --sm-disable --startup "touch $session/managed"
await test -e "$session/managed"
"$@"
