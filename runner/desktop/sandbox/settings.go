package sandbox

import (
	"cmp"
	"fmt"
	"html"
	"strconv"
)

// environment returns all the variables that a program gets. At most PATH comes
// from the user's own.
func (d *Desktop) environment() []string {
	if Bare {
		return nil
	}
	scale := strconv.Itoa(d.options.Scale)
	gtkTheme := "Adwaita"
	qtStyle := "adwaita"
	if d.options.Dark {
		gtkTheme = "Adwaita:dark"
		qtStyle = "adwaita-dark"
	}
	variables := append(d.onX().variables(),
		"SHELL=/bin/sh", "LANG="+cmp.Or(d.options.Language, "C")+".UTF-8", "TZ=UTC",
		"HOME="+d.Home(), "TMPDIR="+d.path("tmp"), "XDG_RUNTIME_DIR="+d.path("run"),
		"DISPLAY="+cmp.Or(xName(d.options.Borrow), ":"+d.onX().display()),
		"XAUTHORITY="+d.path("run/Xauthority"), "XDG_SESSION_TYPE=x11",
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+d.path("run/bus"),
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path="+d.path("run/no-system-bus"),
		"ACCESSIBILITY_ENABLED=1", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1",
		"GDK_BACKEND=x11", "GDK_SCALE="+scale, "GTK_THEME="+gtkTheme, "GTK_OVERLAY_SCROLLING=0",
		"GSETTINGS_BACKEND=keyfile", "GIO_USE_VFS=local",
		"QT_SCALE_FACTOR="+scale, "QT_STYLE_OVERRIDE="+qtStyle,
		// Qt's built-in KDE theme is the one that reads a font and a caret rate from a file.
		"QT_QPA_PLATFORMTHEME=kde", "KDE_SESSION_VERSION=5",
		"XFCE_PANEL_MIGRATE_DEFAULT=1",
	)
	if d.usersBus != nil && d.accessibility != nil {
		// Without it, toolkits join the bus that the display announces, which is the user's.
		variables = append(variables, "AT_SPI_BUS_ADDRESS="+d.accessibility.Address)
	}
	return variables
}

// flagsFor returns the flags that a program needs on a private desktop.
func (d *Desktop) flagsFor(program string) []string {
	if program != "chromium" && program != "chromium-browser" && program != "google-chrome" {
		return nil
	}
	flags := []string{
		"--user-data-dir=" + d.path("chromium"), "--new-window", "--no-first-run", "--password-store=basic",
		"--force-renderer-accessibility", "--force-device-scale-factor=" + strconv.Itoa(d.options.Scale),
		"--disable-gpu", "--disable-smooth-scrolling", "--force-prefers-reduced-motion", "--disable-breakpad",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--disable-quic",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		// Its sandbox cannot start in most containers. --test-type hides the warning bar.
		"--no-sandbox", "--test-type",
	}
	if d.options.Dark {
		flags = append(flags, "--force-dark-mode")
	}
	return flags
}

// settings returns the desktop's configuration files by path.
func (d *Desktop) settings() map[string]string {
	if Bare {
		return nil
	}
	o := d.options
	icons := cmp.Or(o.Icons, "Adwaita")
	return map[string]string{
		"run/bus.conf": fmt.Sprintf(busSettings, d.path("run/bus")),
		"run/dbus-1/services/org.freedesktop.portal.Desktop.service": noPortal,
		"home/.config/gtk-3.0/settings.ini":                          fmt.Sprintf(gtkSettings, o.FontFamily, o.FontPoints, o.Dark, icons),
		"home/.config/kdeglobals":                                    fmt.Sprintf(qtSettings, o.FontFamily, o.FontPoints, icons),
		"home/.config/openbox/rc.xml": fmt.Sprintf(openboxSettings,
			html.EscapeString(o.Theme), html.EscapeString(o.FontFamily), o.FontPoints*o.Scale),
		// The window manager's title bar shows the focus.
		"chromium/Default/Preferences": `{"browser":{"custom_chrome_frame":false}}`,
		// Without their memory use, the names of tabs stay the same.
		"chromium/Local State": `{"browser":{"hovercard":{"memory_usage_enabled":false}}}`,
	}
}

// The session bus admits any user, because root must reach nobody's. The
// folder that holds its socket keeps all others out.
const busSettings = `<busconfig>
  <type>session</type>
  <listen>unix:path=%s</listen>
  <auth>EXTERNAL</auth>
  <standard_session_servicedirs/>
  <policy context="default">
    <allow user="*"/>
    <allow own="*"/>
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
  </policy>
</busconfig>
`

// noPortal stands before any desktop portal that the machine has, from which programs would take looks and file choosers.
const noPortal = `[D-BUS Service]
Name=org.freedesktop.portal.Desktop
Exec=/bin/false
`

const gtkSettings = `[Settings]
gtk-font-name=%s %d
gtk-application-prefer-dark-theme=%t
gtk-icon-theme-name=%s
gtk-cursor-blink=false
gtk-enable-animations=false
`

const qtSettings = `[General]
font=%s,%d,-1,5,50,0,0,0,0,0
[Icons]
Theme=%s
[KDE]
CursorBlinkRate=0
SingleClick=false
`

const openboxSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <name>%s</name>
    <titleLayout>NLIMC</titleLayout>
    <animateIconify>no</animateIconify>
    <font place="ActiveWindow"><name>%[2]s</name><size>%[3]d</size><weight>bold</weight></font>
    <font place="InactiveWindow"><name>%[2]s</name><size>%[3]d</size><weight>bold</weight></font>
  </theme>
  <desktops><number>1</number></desktops>
</openbox_config>
`
