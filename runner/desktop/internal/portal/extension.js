// The body of a GNOME Shell extension that lists the windows over D-Bus. extension.go wraps it for the shell's version.
/* global Gio, Meta, Main, global */
/* exported WindowList */

const description = `<node><interface name="org.focusbench.Windows">
  <method name="List"><arg type="s" direction="out"/></method>
</interface></node>`;

const kinds = Meta.WindowType;
const types = {
  [kinds.DESKTOP]: "desktop", [kinds.DOCK]: "panel", [kinds.DIALOG]: "dialog", [kinds.MODAL_DIALOG]: "dialog",
  [kinds.MENU]: "menu", [kinds.DROPDOWN_MENU]: "menu", [kinds.POPUP_MENU]: "menu", [kinds.COMBO]: "menu",
};
const unlisted = [kinds.TOOLTIP, kinds.NOTIFICATION, kinds.SPLASHSCREEN, kinds.DND, kinds.OVERRIDE_OTHER];
const topBarID = 2 ** 32 - 1;

class WindowList {
  enable() {
    this.exported = Gio.DBusExportedObject.wrapJSObject(description, this);
    this.exported.export(Gio.DBus.session, "/org/focusbench/Windows");
  }

  disable() {
    this.exported.unexport();
    this.exported = null;
  }

  // A screenshot has the scale of the finest monitor.
  List() {
    const scale = Math.max(...global.stage.peek_stage_views().map((view) => view.get_scale()));
    const box = ({ x, y, width, height }) => ({ x: x * scale, y: y * scale, w: width * scale, h: height * scale });
    const { monitors, primaryMonitor, panelBox } = Main.layoutManager;
    const windows = global.get_window_actors().map((actor) => WindowList.describe(actor, box));
    const topBar = { id: topBarID, title: "Top bar", class: "gnome-shell", type: "panel", frame: box(panelBox), shown: panelBox.visible };
    return JSON.stringify({
      monitors: [primaryMonitor, ...monitors.filter((m) => m !== primaryMonitor)].map(box),
      windows: [...windows, topBar],
    });
  }

  // In the overview no window is where its frame says.
  static describe(actor, box) {
    const window = actor.meta_window;
    const kind = window.get_window_type();
    const parent = window.get_transient_for();
    return {
      id: window.get_stable_sequence(), parent: parent?.get_stable_sequence(), pid: window.get_pid(),
      title: window.get_title(), class: window.get_wm_class(), type: types[kind] ?? (parent ? "dialog" : "normal"),
      frame: box(window.get_frame_rect()), focused: window.has_focus(), modal: kind === kinds.MODAL_DIALOG,
      shown: actor.visible && !window.minimized && !Main.overview.visible, unlisted: unlisted.includes(kind),
    };
  }
}
