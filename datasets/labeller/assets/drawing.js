// Drawing a box on a viewer, with the pointer or the keys.
/* global around, marks */
/* exported Drawing */
"use strict";

class Drawing {
  // A drag shorter than this, in the page's pixels, is a click.
  static leastDrag = 4;

  constructor(viewer, { onbox, onclick, onchange }) {
    Object.assign(this, { viewer, onbox, onchange });
    this.reset();
    viewer.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    viewer.canvas.addEventListener("keydown", (event) => this.press(event), { capture: true });
    viewer.draws = (start) => {
      if (start.button !== 0 || start.shiftKey) return null;
      const from = viewer.pointOf(start);
      this.reset();
      return (at, ended) => {
        if (Math.hypot(at.x - from.x, at.y - from.y) < Drawing.leastDrag * viewer.pixel) {
          this.reset();
          return ended ? onclick(at) : onchange();
        }
        this.corner = this.snapped(from);
        this.end = this.snapped(at);
        return ended ? this.finish() : onchange();
      };
    };
  }

  // The cross shows only while the keys are used.
  reset() {
    this.corner = null;
    this.end = null;
    this.cross = false;
  }

  snapped(at) {
    return this.viewer.clamped({ x: Math.round(at.x), y: Math.round(at.y) });
  }

  finish() {
    const box = around([this.corner, this.end]);
    this.corner = null;
    if (box.w > 0 && box.h > 0) this.onbox(box);
    this.onchange();
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const zoom = this.cross && { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (!way && !zoom && event.key !== " " && !(event.key === "Escape" && this.corner)) return;
    event.preventDefault();
    this.end = this.cross ? this.end : this.snapped(this.viewer.centre);
    this.cross = true;
    if (way) {
      const step = event.shiftKey ? 1 : Math.max(2, 12 * this.viewer.pixel);
      this.end = this.snapped({ x: this.end.x + way[0] * step, y: this.end.y + way[1] * step });
      this.viewer.reveal(this.end);
    } else if (zoom) this.viewer.zoom(zoom, this.end);
    else if (event.key === "Escape") this.corner = null;
    else if (this.corner) return this.finish();
    else this.corner = this.end;
    this.onchange();
  }

  get marks() {
    return [this.corner && marks.box(around([this.corner, this.end]), "target dashed"), this.cross && marks.click(this.end, "#0b62c4")];
  }
}
