// The labelling page: what is chosen, and how it is shown.
/* global html, marks, around, Viewer, Store, Drawing */
"use strict";

const el = (id) => document.getElementById(id);
const fields = el("form").elements;
const viewer = new Viewer("The screenshot. Arrows move a cross, and Space sets each corner of a box.", { wheelZooms: true });
const store = new Store(render);
const drawing = new Drawing(viewer, { onbox: place, onclick: pick, onchange: renderMarks });
const chosen = { screen: "", id: "", target: 0, tool: "new" };
const sides = ["x", "y", "w", "h"];
let listed = [];
// gesture is renewed when a field gets the focus, so that what is typed there is undone at once.
let gesture = {};

const current = () => store.items.get(chosen.id);
const targetsOf = (item) => item?.scenario.targets ?? [];
const itemsOn = (screen) => [...store.items.values()].filter((item) => item.scenario.image === screen);
const isMissed = (item) => Object.hasOwn(store.state.missed ?? {}, item.scenario.id);

// Pictures

// pictures holds the last few, so that the next one is ready.
const pictures = new Map();

function fetchPicture(name) {
  if (!pictures.has(name)) pictures.set(name, loadPicture(name).catch((error) => ({ error: error.message })));
  for (const [old, loading] of pictures) {
    if (pictures.size <= 5 || old === name || old === chosen.screen) continue;
    pictures.delete(old);
    loading.then(({ href }) => URL.revokeObjectURL(href));
  }
  return pictures.get(name);
}

async function loadPicture(name) {
  const response = await fetch(`picture?name=${encodeURIComponent(name)}`);
  if (!response.ok) throw new Error((await response.json()).error);
  const image = new Image();
  image.src = URL.createObjectURL(await response.blob());
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: () => reject(new Error("The picture is damaged.")) }));
  return { href: image.src, size: { w: image.naturalWidth, h: image.naturalHeight } };
}

async function showScreen(name, id) {
  const first = itemsOn(name).find((item) => el("showing").value !== "missed" || isMissed(item));
  const moved = name !== chosen.screen;
  Object.assign(chosen, { screen: name, id: id ?? first?.scenario.id ?? "", target: 0, tool: "new" });
  render();
  if (!moved) return;
  history.replaceState(null, "", `#${encodeURIComponent(name)}`);
  drawing.reset();
  // Until the picture is there it has no size, and so no box can be drawn.
  viewer.show("", { w: 0, h: 0 });
  const { href, size, error } = await fetchPicture(name);
  if (name !== chosen.screen) return;
  if (error) return viewer.say(error);
  viewer.show(href, size);
  const next = listed[listed.indexOf(name) + 1];
  if (next) fetchPicture(next);
}

// Changes

function edit(changes) {
  store.edit(current(), changes, gesture);
}

function editTarget(change) {
  edit({ targets: targetsOf(current()).map((t, i) => (i === chosen.target ? change(t) : t)) });
}

function begin(fields) {
  const item = current();
  if (item && !item.row && !item.scenario.command) store.remove(item);
  Object.assign(chosen, { id: store.add(chosen.screen, fields).scenario.id, target: 0, tool: "new" });
  render();
  el("form").elements.command.focus();
}

// place uses a box that has just been drawn.
function place(box) {
  const targets = targetsOf(current());
  const awaited = current() && !current().scenario.absent && !targets.length;
  const tool = chosen.tool;
  chosen.tool = "new";
  gesture = {};
  if (tool === "new" && !awaited) return begin({ targets: [{ box }] });
  if (tool === "window") return editTarget((t) => ({ ...t, window: box }));
  if (tool === "redraw" && targets.length) return editTarget((t) => ({ box, window: t.window }));
  chosen.target = targets.length;
  const window = targets.map((t) => t.window).find((frame) => frame && holds(frame, box));
  edit({ targets: [...targets, { box, window }], absent: null });
}

// fitted returns a target moved or stretched so that a side of its bounds has a value. It keeps its shape.
function fitted(t, side, value) {
  const from = marks.bounds(t);
  const to = { ...from, [side]: value };
  const map = (p) => ({ x: to.x + (p.x - from.x) * to.w / from.w, y: to.y + (p.y - from.y) * to.h / from.h });
  const radius = (side === "h" ? to.h : to.w) / 2;
  if (t.point) return { ...t, point: { x: to.x + radius, y: to.y + radius }, radius };
  return t.polygon ? { ...t, polygon: t.polygon.map(map) } : { ...t, box: to };
}

// tagsIn splits text at its commas, but for those inside a tag that the scenario has.
function tagsIn(text) {
  const whole = (current().scenario.tags ?? []).filter((tag) => tag.includes(",") && text.includes(tag));
  const rest = whole.reduce((left, tag) => left.replace(tag, ""), text).split(",").map((tag) => tag.trim()).filter(Boolean);
  return whole.length + rest.length ? [...whole, ...rest] : null;
}

// setAbsent keeps the targets while the page is open, so that unticking brings them back.
function setAbsent(absent) {
  const item = current();
  if (absent) item.setAside = item.scenario.targets;
  edit({ absent: absent || null, targets: absent ? null : item.setAside ?? null });
}

const holds = (b, at) => at.x >= b.x && at.x <= b.x + b.w && at.y >= b.y && at.y <= b.y + b.h;

function pick(at) {
  for (const item of itemsOn(chosen.screen)) {
    const target = targetsOf(item).findIndex((t) => holds(marks.bounds(t), at));
    if (target >= 0) Object.assign(chosen, { id: item.scenario.id, target });
  }
  render();
}

async function step(back) {
  const item = current();
  if (back && item && !item.row) return store.remove(item);
  const scenario = await store.step(back);
  if (scenario?.image) showScreen(scenario.image, scenario.id);
}

function closeUp() {
  const targets = targetsOf(current());
  if (targets.length) viewer.frame(around([marks.bounds(targets[chosen.target])]), 80);
}

function setTool(tool) {
  if (canUse(tool)) chosen.tool = tool;
  render();
  viewer.canvas.focus();
}

const canUse = (tool) => tool === "new" || (tool === "window" ? targetsOf(current()).length > 0 : Boolean(current()));

function move(list, from, by) {
  return list[Math.max(0, Math.min(list.indexOf(from) + by, list.length - 1))];
}

const moveScreen = (by) => listed.length && showScreen(move(listed, chosen.screen, by));
const moveScenario = (by) => showScreen(chosen.screen, move(itemsOn(chosen.screen), current(), by)?.scenario.id);

// Rendering

function render() {
  if (!current()) chosen.id = itemsOn(chosen.screen).at(-1)?.scenario.id ?? "";
  chosen.target = Math.max(0, Math.min(chosen.target, targetsOf(current()).length - 1));
  if (!canUse(chosen.tool)) chosen.tool = "new";
  renderStatus();
  renderScreens();
  offer(el("scenarios"), itemsOn(chosen.screen).map((item) => [item.scenario.id,
    `${faultOf(item) ? "⚠ " : ""}${isMissed(item) ? "✗ " : ""}${item.scenario.command || "(no command yet)"}`]), chosen.id);
  renderForm();
  renderMarks();
}

const faultOf = (item) => item.refusal || (item.pending ? Store.lacks(item) : item.problem);

// offer changes only the options that differ, since a list may have thousands.
function offer(select, options, value) {
  if (select.length > options.length) select.replaceChildren();
  const existing = [...select.options];
  options.slice(0, existing.length).forEach(([key, text], i) => {
    if (existing[i].value !== key || existing[i].textContent !== text) Object.assign(existing[i], { value: key, textContent: text });
  });
  const added = document.createDocumentFragment();
  for (const [key, text] of options.slice(existing.length)) added.append(new Option(text, key));
  select.append(added);
  if (select.value !== value) select.value = value;
}

function renderStatus() {
  const stuck = store.unsaved.filter((item) => store.trouble || faultOf(item));
  const where = stuck.length && stuck[0] !== current() ? ` (${stuck[0].scenario.image})` : "";
  const why = store.trouble || (stuck.length ? faultOf(stuck[0]) + where : "");
  el("status").value = stuck.length ? `Not saved: ${why}` : why || (store.unsaved.length ? "Saving…" : "Saved");
  el("status").className = why ? "unsaved" : "";
  el("undo").disabled = !store.done.length;
  el("redo").disabled = !store.undone.length;
  const unreadable = store.state.unreadable ?? [];
  const notices = [store.state.notice, unreadable.length && `Rows that cannot be shown, and are kept: ${unreadable.length}. The first is ${unreadable[0]}`];
  el("notices").replaceChildren(...notices.filter(Boolean).map((text) => html("p", { class: "warning" }, text)));
}

function renderScreens() {
  const byScreen = Map.groupBy(store.items.values(), (item) => item.scenario.image);
  const words = el("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const keep = {
    all: () => true, unlabelled: (items) => !items.length, faulty: (items) => items.some(faultOf), missed: (items) => items.some(isMissed),
  }[el("showing").value];
  const matches = (name, items) => words.every((word) => [name, ...items.map((item) => item.scenario.command)].join(" ").toLowerCase().includes(word));
  listed = store.state.screens.filter((name) => name === chosen.screen || (keep(byScreen.get(name) ?? []) && matches(name, byScreen.get(name) ?? [])));
  offer(el("screens"), listed.map((name) => [name, `${byScreen.get(name)?.length ?? "–"}\u2002${name.replace(/^screens\//, "")}`]), chosen.screen);
  el("progress").textContent = `${byScreen.size} of ${store.state.screens.length} screenshots labelled. Scenarios: ${store.items.size}.`;
}

function renderForm() {
  const item = current();
  el("form").hidden = !item;
  el("hint").hidden = Boolean(item);
  for (const button of el("tools").querySelectorAll("[data-tool]")) {
    button.setAttribute("aria-pressed", button.dataset.tool === chosen.tool);
    button.disabled = !canUse(button.dataset.tool);
  }
  if (!item) return;
  const s = item.scenario;
  const targets = targetsOf(item);
  const target = targets[chosen.target];
  // A field that is being typed in keeps its text, which may be on the way to a value.
  const show = (name, value) => {
    if (fields[name] !== document.activeElement || fields[name].dataset.id !== s.id) fields[name].value = value ?? "";
    fields[name].dataset.id = s.id;
  };
  for (const name of ["command", "category", "app", "split"]) show(name, s[name]);
  show("tags", s.tags?.join(", "));
  for (const side of sides) show(side, target && marks.bounds(target)[side]);
  fields.absent.checked = Boolean(s.absent);
  offer(fields.target, targets.map((_, i) => [`${i}`, `${i + 1} of ${targets.length}`]), `${chosen.target}`);
  fields.target.hidden = el("drop-target").hidden = targets.length < 2;
  el("drop-window").hidden = !target?.window;
  el("box").hidden = !target;
  el("problem").textContent = faultOf(item) ?? "";
  el("problem").hidden = !faultOf(item);
  el("conflict").hidden = !item.conflict;
  el("id").textContent = s.id;
}

function renderMarks() {
  const targets = targetsOf(current());
  const others = itemsOn(chosen.screen).filter((item) => item !== current());
  const clicks = current() && isMissed(current()) ? store.state.missed[chosen.id] ?? [] : [];
  viewer.draw(
    marks.group("faint", others.flatMap(targetsOf).map((t) => marks.shape(t, "other dashed"))),
    targets.map((t) => [marks.box(t.window, "window"), marks.shape(t, "halo"), marks.shape(t, "target")]),
    clicks.map((at) => marks.click(at, "#d55e00", 14, true)),
    drawing.marks);
}

// Wiring

el("form").addEventListener("focusin", () => { gesture = {}; });
el("form").addEventListener("submit", (event) => event.preventDefault());
el("form").addEventListener("input", ({ target: { name, value, checked } }) => {
  if (name === "target") {
    chosen.target = Number(value);
    render();
  } else if (name === "absent") setAbsent(checked);
  else if (name === "tags") edit({ tags: tagsIn(value) });
  else if (!sides.includes(name)) edit({ [name]: value.trim() || null });
  else if (value !== "" && (Number(value) > 0 || "xy".includes(name))) editTarget((t) => fitted(t, name, Number(value)));
});

const commands = {
  undo: () => step(true), redo: () => step(false), absent: () => chosen.screen && begin({ absent: true }),
  delete: () => current() && store.remove(current()),
  mine: () => store.settle(current(), true), theirs: () => store.settle(current(), false),
  "drop-target": () => edit({ targets: targetsOf(current()).toSpliced(chosen.target, 1) }),
  "drop-window": () => editTarget((t) => ({ ...t, window: undefined })),
};
for (const [id, command] of Object.entries(commands)) el(id).addEventListener("click", command);
for (const button of el("tools").querySelectorAll("button")) button.addEventListener("click", () => setTool(button.dataset.tool));
el("screens").addEventListener("input", (event) => showScreen(event.target.value));
el("scenarios").addEventListener("input", (event) => showScreen(chosen.screen, event.target.value));
for (const id of ["search", "showing"]) el(id).addEventListener("input", showFirst);

function showFirst() {
  const was = chosen.screen;
  chosen.screen = "";
  renderScreens();
  chosen.screen = was;
  const name = listed.includes(was) ? was : listed[0] ?? was;
  if (name) showScreen(name);
}

const keys = {
  j: () => moveScreen(1), k: () => moveScreen(-1), PageDown: () => moveScreen(1), PageUp: () => moveScreen(-1),
  "]": () => moveScenario(1), "[": () => moveScenario(-1), t: closeUp, x: commands.absent, Delete: commands.delete, Backspace: commands.delete,
  n: () => setTool("new"), r: () => setTool("redraw"), a: () => setTool("another"), w: () => setTool("window"),
  Enter: () => current() && fields.command.focus(), Escape: () => setTool("new"),
};

function actionOf(event) {
  const typing = event.target.matches("input:not([type=checkbox])");
  if (event.defaultPrevented || event.isComposing || event.altKey) return null;
  if (typing) return ["Enter", "Escape"].includes(event.key) ? () => viewer.canvas.focus() : null;
  if (event.ctrlKey || event.metaKey) return { z: () => step(!event.shiftKey), y: commands.redo }[event.key.toLowerCase()];
  return event.key === "Enter" && event.target.matches("button, summary") ? null : keys[event.key];
}

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("beforeunload", (event) => store.unsaved.some((item) => item.scenario.command) && event.preventDefault());
el("tools").append(...viewer.buttons(closeUp));
el("stage").append(viewer.element);

store.refresh().then(() => {
  const { title, categories = [], missed, screens } = store.state;
  document.title = `${title} · focusbench label`;
  el("title").textContent = title;
  const known = new Set([...categories, ...[...store.items.values()].map((item) => item.scenario.category)]);
  el("categories").append(...[...known].filter(Boolean).map((name) => new Option(name)));
  if (missed) el("showing").value = "missed";
  else el("showing").lastElementChild.remove();
  const linked = screens.find((name) => `#${encodeURIComponent(name)}` === location.hash);
  if (linked) showScreen(linked);
  else showFirst();
  viewer.canvas.focus();
  setInterval(() => document.hidden || store.busy || store.refresh(), 2000);
});
