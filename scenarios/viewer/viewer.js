// The picture viewer. Labels and replies are untrusted, so they reach a page only as text nodes and attribute values.
/* exported html, marks, around, Viewer */
"use strict";

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// around returns the smallest box that covers some boxes and points.
function around(things) {
  const x = Math.min(...things.map((t) => t.x));
  const y = Math.min(...things.map((t) => t.y));
  return { x, y, w: Math.max(...things.map((t) => t.x + (t.w ?? 0))) - x, h: Math.max(...things.map((t) => t.y + (t.h ?? 0))) - y };
}

// marks make what is drawn on a picture, in its pixels.
const marks = {
  group: (kind, ...children) => svg("g", { class: kind }, children),
  box: (box, kind, stroke) => box && svg("rect", { x: box.x, y: box.y, width: box.w, height: box.h, class: kind, stroke }),
  bounds: (t) => t.box ?? around(t.polygon ?? [{ x: t.point.x - t.radius, y: t.point.y - t.radius, w: 2 * t.radius, h: 2 * t.radius }]),
  shape(t, kind) {
    if (t.polygon) return svg("polygon", { class: kind, points: t.polygon.map((p) => `${p.x},${p.y}`).join(" ") });
    return t.point ? svg("circle", { class: kind, cx: t.point.x, cy: t.point.y, r: t.radius }) : marks.box(t.box, kind);
  },
  // A click is four arms that stop short of a dot, so that what was clicked stays in sight.
  click(at, stroke, reach = 16, slanted = false) {
    const d = `M5 0H${reach}M-5 0H${-reach}M0 5V${reach}M0-5V${-reach}M-.7 0h1.4`;
    return svg("g", { class: "pin", transform: `translate(${at.x} ${at.y}) rotate(${slanted ? 45 : 0})` },
      svg("path", { d, class: "halo" }), svg("path", { d, stroke, class: "click" }));
  },
  line(from, to, stroke) {
    const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
    return [svg("path", { d, class: "halo" }), svg("path", { d, stroke, class: "dashed" })];
  },
  shade(size, lit) {
    const outline = (b) => `M${b.x} ${b.y}h${b.w}v${b.h}h${-b.w}z`;
    return svg("path", { class: "shade", d: outline({ x: 0, y: 0, ...size }) + outline(lit) });
  },
};

class Viewer {
  static mostZoom = 24;

  // wheelZooms is for a page that does not scroll. Elsewhere the wheel zooms only with Ctrl.
  constructor(label, { wheelZooms = false } = {}) {
    this.image = svg("image", { preserveAspectRatio: "none", onerror: () => this.say("This screenshot cannot be shown.") });
    this.pixels = svg("foreignObject", {});
    this.layer = svg("g", {});
    this.canvas = svg("svg", { tabindex: 0, role: "application", "aria-label": label }, this.image, this.pixels, this.layer);
    this.message = html("p", { class: "note", hidden: "" });
    this.element = html("div", { class: "viewer" }, this.canvas, this.message);
    this.size = { w: 1, h: 1 };
    // The room is the size that the viewer last had on the page. It is also drawn on while it is off the page.
    this.room = { w: 1, h: 1 };
    // The view is the part of the picture that must be in sight.
    this.view = { x: 0, y: 0, w: 1, h: 1 };
    // draws may return a function that follows a drag, in place of panning.
    this.draws = () => null;
    new ResizeObserver(() => this.paint()).observe(this.element);
    this.canvas.addEventListener("wheel", (event) => {
      if (!wheelZooms && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 150) / 250), this.pointOf(event));
    }, { passive: false });
    this.canvas.addEventListener("pointerdown", (event) => this.drag(event));
    this.canvas.addEventListener("keydown", (event) => this.press(event));
  }

  show(href, size) {
    this.size = size;
    this.pixels.replaceChildren();
    filled(this.image, { width: size.w, height: size.h }, []);
    if (href) this.image.setAttribute("href", href);
    else this.image.removeAttribute("href");
    this.say("");
    this.fit();
  }

  // showPixels lays a copy of a canvas over a part of the screenshot.
  showPixels(source, place) {
    const copy = html("canvas", { width: source.width, height: source.height });
    copy.getContext("2d").drawImage(source, 0, 0);
    filled(this.pixels, { x: place.x, y: place.y, width: place.w, height: place.h }, [copy]);
  }

  say(text) {
    this.message.textContent = text;
    this.message.hidden = !text;
  }

  draw(...children) {
    this.layer.replaceChildren(...children.flat(Infinity).filter(Boolean));
  }

  fit() {
    this.frame({ x: 0, y: 0, ...this.size });
  }

  frame(box, margin = 0) {
    this.view = { x: box.x - margin, y: box.y - margin, w: box.w + 2 * margin, h: box.h + 2 * margin };
    this.paint();
  }

  // pixel is how many of the picture's pixels there are to one of the page's.
  get pixel() {
    return this.pixelFor(this.view);
  }

  pixelFor(box) {
    if (this.canvas.clientWidth) this.room = { w: this.canvas.clientWidth, h: this.canvas.clientHeight || 1 };
    return Math.max(box.w / this.room.w, box.h / this.room.h) || 1;
  }

  get centre() {
    return { x: this.view.x + this.view.w / 2, y: this.view.y + this.view.h / 2 };
  }

  paint() {
    const { x, y, w, h } = this.view;
    this.canvas.setAttribute("viewBox", `${x} ${y} ${w} ${h}`);
    this.canvas.style.setProperty("--pixel", this.pixel);
    this.element.classList.toggle("enlarged", this.pixel < 0.4);
    this.element.classList.toggle("zoomed", this.pixel < this.pixelFor(this.size));
  }

  zoom(factor, about = this.centre) {
    const pixel = Math.max(this.pixel / factor, 1 / Viewer.mostZoom);
    if (pixel >= this.pixelFor(this.size)) return this.fit();
    const share = pixel / this.pixel;
    const { x, y, w, h } = this.view;
    this.frame({ x: about.x + (x - about.x) * share, y: about.y + (y - about.y) * share, w: w * share, h: h * share });
  }

  // pan moves the view, as far as its centre stays on the picture.
  pan(dx, dy) {
    const to = this.clamped({ x: this.centre.x + dx, y: this.centre.y + dy });
    this.frame({ ...this.view, x: to.x - this.view.w / 2, y: to.y - this.view.h / 2 });
  }

  // reveal pans as little as brings a point into sight.
  reveal(at) {
    const beyond = (offset, side) => Math.sign(offset) * Math.max(0, Math.abs(offset) - side * this.pixel / 2);
    this.pan(beyond(at.x - this.centre.x, this.canvas.clientWidth), beyond(at.y - this.centre.y, this.canvas.clientHeight));
  }

  clamped(at) {
    return { x: Math.max(0, Math.min(at.x, this.size.w)), y: Math.max(0, Math.min(at.y, this.size.h)) };
  }

  pointOf(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.canvas.getScreenCTM().inverse());
    return { x: at.x, y: at.y };
  }

  drag(start) {
    const grip = this.pointOf(start);
    const follow = this.draws(start) ?? ((at) => this.pan(grip.x - at.x, grip.y - at.y));
    const ended = new AbortController();
    const listen = (type, listener) => this.canvas.addEventListener(type, listener, { signal: ended.signal });
    this.canvas.setPointerCapture(start.pointerId);
    listen("pointermove", (event) => follow(this.pointOf(event), false));
    listen("pointerup", (event) => follow(this.pointOf(event), true));
    listen("lostpointercapture", () => ended.abort());
  }

  press(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = 60 * this.pixel;
    const action = {
      "+": () => this.zoom(1.5), "=": () => this.zoom(1.5), "-": () => this.zoom(1 / 1.5), 0: () => this.fit(),
      ArrowLeft: () => this.pan(-step, 0), ArrowRight: () => this.pan(step, 0),
      ArrowUp: () => this.pan(0, -step), ArrowDown: () => this.pan(0, step),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  // buttons returns controls for the zoom. closeUp, if given, frames the target.
  buttons(closeUp) {
    const button = (text, label, onclick) => html("button", { type: "button", "aria-label": label, title: label, onclick }, text);
    return [
      button("+", "Zoom in", () => this.zoom(1.5)), button("−", "Zoom out", () => this.zoom(1 / 1.5)),
      button("Fit", "Fit the picture", () => this.fit()), closeUp && button("Target", "Zoom to the target", closeUp),
    ].filter(Boolean);
  }
}
