# Gives the script that sources it a session of its own, with none of the user's displays or buses, which ends with it.
set -euo pipefail
session=$(mktemp -d)
started=()

finish() {
	for group in "${started[@]}"; do kill -KILL -- "-$group" 2>/dev/null || true; done
	fusermount3 -uzq "$session/run/doc" 2>/dev/null || true # the document portal's
	rm -rf "$session" 2>/dev/null || { sleep 1; rm -rf "$session"; }
}
trap finish EXIT
trap exit INT TERM

# start runs a daemon in a process group of its own.
start() {
	setsid "$@" >>"$session/log" 2>&1 &
	started+=($!)
	disown
}

# await repeats a command until it succeeds.
await() {
	for _ in $(seq 600); do
		"$@" >/dev/null 2>&1 && return
		sleep 0.1
	done
	echo "gave up waiting for: $*" >&2
	tail -20 "$session/log" >&2
	exit 1
}

start_bus() {
	start dbus-daemon --session --nofork --address="$1"
	await test -S "${1#unix:path=}"
}

start_x() {
	start Xvfb -displayfd 3 -nolisten tcp -nolisten unix -noreset -screen 0 1280x800x24 3>"$session/display"
	await test -s "$session/display"
	DISPLAY=:$(cat "$session/display")
	export DISPLAY XDG_SESSION_TYPE=x11
}

unset DISPLAY WAYLAND_DISPLAY WINDOWID XAUTHORITY XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME AT_SPI_BUS_ADDRESS
export HOME=$session/home XDG_RUNTIME_DIR=$session/run LANG=C.UTF-8 NO_AT_BRIDGE=1 GTK_A11Y=none GIO_USE_VFS=local GTK_OVERLAY_SCROLLING=0
export DBUS_SESSION_BUS_ADDRESS=unix:path=$session/run/bus DBUS_SYSTEM_BUS_ADDRESS=unix:path=$session/run/system-bus
# The tests type and click, so they refuse to run without this.
export FOCUSBENCH_SPARE_DISPLAY=1
mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
