#!/usr/bin/env bash
# Runs a command under a headless GNOME Shell, on Wayland, with the real portals and no Xwayland.
# The first argument says which shell: "plain"; "listing", with the window extension; or "scaled", with that at 200%.
. "$(dirname "$0")/session.sh"
export GNOME_KIND=$1
shift

export XDG_CURRENT_DESKTOP=GNOME XDG_SESSION_TYPE=wayland WAYLAND_DISPLAY=wayland-0 LIBGL_ALWAYS_SOFTWARE=1
start_bus "$DBUS_SYSTEM_BUS_ADDRESS" # an empty stand-in
start_bus "$DBUS_SESSION_BUS_ADDRESS"
gsettings set org.gnome.desktop.interface enable-animations "${GNOME_ANIMATIONS:-false}"
gsettings set org.gnome.desktop.interface cursor-blink false
gsettings set org.gnome.desktop.session idle-delay 0
gsettings set org.gnome.shell welcome-dialog-last-shown-version 99
if [[ $GNOME_KIND != plain ]]; then
	"$(dirname "$0")/../../../bin/focusbench" doctor --install-extension >/dev/null
	gsettings set org.gnome.shell enabled-extensions "['windows@focusbench']"
fi
monitor=1920x1080
if [[ $GNOME_KIND == scaled ]]; then
	monitor=3840x2160
	gsettings set org.gnome.desktop.interface scaling-factor 2
	gsettings set org.gnome.mutter experimental-features "['scale-monitor-framebuffer']"
fi

start pipewire
await test -S "$XDG_RUNTIME_DIR/pipewire-0"
start wireplumber
start gnome-shell --headless --wayland --no-x11 --virtual-monitor $monitor --sm-disable
await grep -q "GNOME Shell started" "$session/log"
gdbus call --session --dest org.gnome.Shell --object-path /org/gnome/Shell \
	--method org.freedesktop.DBus.Properties.Set org.gnome.Shell OverviewActive "<false>" >/dev/null
"$@"
