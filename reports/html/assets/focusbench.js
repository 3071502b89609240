// The trial browser. `run` comes from trials.js. Everything in it is untrusted,
// so it reaches the page only as text nodes and attribute values.
"use strict";

const pageSize = 100;
const [filters, list, detail] = ["filters", "list", "detail"].map((id) => document.getElementById(id));
const colours = new Map(run.variants.map((v) => [v.name, v.colour]));
const allPrompts = run.trials.flatMap((t) => t.new_prompts ?? []);
let shown = [];
let chosen = 0;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const joined = (...parts) => parts.filter(Boolean).join(" · ");
const scenarioOf = (trial) => run.scenarios[trial.at];
const verdict = (trial) => html("span", { class: trial.outcome }, trial.outcome === "miss" ? `miss: ${trial.cause}` : trial.outcome);

// Filtering

const facets = {
  variant: (t) => [t.variant],
  category: (t) => [scenarioOf(t).category ?? "uncategorised"],
  outcome: (t) => [t.outcome],
  cause: (t) => (t.cause ? [t.cause] : []),
  flip: (t) => (t.flip ? ["flipped", t.flip] : []),
};

function offerFilters() {
  for (const [name, valuesOf] of Object.entries(facets)) {
    const values = [...new Set(run.trials.flatMap(valuesOf))].sort();
    filters.elements[name].append(new Option("any", ""), ...values.map((value) => new Option(value, value)));
  }
}

function applyFilters() {
  const wanted = Object.entries(facets).map(([name, valuesOf]) => [filters.elements[name].value, valuesOf]).filter(([value]) => value);
  const words = filters.elements.words.value.toLowerCase();
  shown = run.trials.filter((t) => wanted.every(([value, valuesOf]) => valuesOf(t).includes(value)) &&
    `${scenarioOf(t).command} ${t.scenario}`.toLowerCase().includes(words));
  choose(0);
}

// The list holds one page, so that its size does not depend on the run's.

function choose(index) {
  chosen = Math.max(0, Math.min(index, shown.length - 1));
  const first = chosen - (chosen % pageSize);
  const page = shown.slice(first, first + pageSize);
  list.replaceChildren(...page.map((trial, i) => row(trial, first + i)));
  list.setAttribute("aria-activedescendant", `trial-${chosen}`);
  document.getElementById("count").value = page.length ? `${first + 1} to ${first + page.length} of ${shown.length} trials.` : "No trials match.";
  document.getElementById("previous").disabled = first === 0;
  document.getElementById("next").disabled = first + pageSize >= shown.length;
  detail.replaceChildren(...(page.length ? describe(shown[chosen]) : []));
  const item = list.children[chosen - first];
  if (item) list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight));
}

function row(trial, index) {
  const item = html("li", { id: `trial-${index}`, role: "option", "aria-selected": index === chosen },
    html("p", {}, scenarioOf(trial).command),
    html("p", { class: "note" }, joined(trial.variant, trial.repeat && `repeat ${trial.repeat + 1}`, trial.flip), " · ", verdict(trial)));
  item.addEventListener("click", () => choose(index));
  return item;
}

// One trial

function describe(trial) {
  const scenario = scenarioOf(trial);
  const rivals = run.trials.filter((t) => t.at === trial.at && t.repeat === trial.repeat);
  const prompts = (trial.prompts ?? []).map((index) => allPrompts[index]);
  return [
    html("h3", {}, scenario.command),
    html("p", { class: "note" }, joined(trial.scenario, scenario.category, scenario.app, scenario.tags?.join(", "))),
    html("p", {}, `${trial.variant}: `, verdict(trial), trial.error && `: ${trial.error}`),
    ...(trial.steps ?? []).map((step, n) => {
      const label = step.live?.label ?? scenario;
      return html("div", {},
        step.live && html("h4", {}, `Step ${n + 1}: ${label.command}`),
        step.live && html("p", { class: step.outcome }, joined(step.outcome, step.live.failure)),
        picture(label, step, rivals, n),
        legend(label, rivals, n),
        step.live?.after && [html("h4", {}, "After the click"), screenshot({ ...label.screen, file: step.live.after })],
        (step.calls ?? []).map((call) => exchange(call, prompts.shift())));
    }),
  ];
}

function screenshot({ file, size }, ...marks) {
  const href = run.pictures[file];
  const image = href && svg("image", { href, width: size.w, height: size.h });
  const figure = svg("svg", { class: "screen", viewBox: `0 0 ${size.w} ${size.h}`, role: "img", "aria-label": "The screenshot" }, image, marks);
  const missing = () => html("p", { class: "note" }, "The run does not have this screenshot.");
  image?.addEventListener("error", () => figure.after(missing()));
  return [figure, !href && missing()];
}

function picture(label, step, rivals, n) {
  const targets = label.targets ?? [];
  const size = label.screen?.size ?? extent([...targets.map((t) => t.box), step.click]);
  const rect = (box, attributes) => box && svg("rect", { x: box.x, y: box.y, width: box.w, height: box.h, ...attributes });
  const outline = (box) => `M${box.x} ${box.y}h${box.w}v${box.h}h${-box.w}z`;
  return screenshot({ file: label.screen?.file, size },
    step.crop && svg("path", { class: "shade", d: outline({ x: 0, y: 0, ...size }) + outline(step.crop) }),
    targets.map((t) => rect(t.window, { class: "window" })),
    rivals.map((t) => rect(t.steps?.[n]?.crop, { class: "crop", stroke: colours.get(t.variant) })),
    targets.map((t) => (t.polygon ? svg("polygon", { class: "target", points: t.polygon.map((p) => `${p.x},${p.y}`).join(" ") }) : rect(t.box, { class: "target" }))),
    rivals.map((t, i) => {
      // Rings differ in size, so that clicks on one spot all show.
      const at = t.steps?.[n]?.click;
      const ring = at && { cx: at.x, cy: at.y, r: (size.w / 220) * (2 + i * 1.2) };
      return at && [svg("circle", { ...ring, class: "halo" }), svg("circle", { ...ring, class: "click", stroke: colours.get(t.variant) })];
    }));
}

// extent returns a size that holds the given boxes and points, for results that come without their screen's.
function extent(things) {
  const far = (at, length) => 1.1 * Math.max(...things.filter(Boolean).map((t) => t[at] + (t[length] ?? 0)), 500);
  return { w: far("x", "w"), h: far("y", "h") };
}

function legend(label, rivals, n) {
  const key = (colour, text) => {
    const entry = html("span", { class: "key" }, text);
    entry.style.setProperty("--key", colour);
    return entry;
  };
  const answer = (step) => (step.click ? `(${Math.round(step.click.x)}, ${Math.round(step.click.y)})` : step.answer ?? "no answer");
  return html("p", {},
    key("var(--target)", label.absent ? "nothing to click" : "target"),
    label.targets?.some((t) => t.window) && key("var(--window)", "its window"),
    rivals.filter((t) => t.steps?.[n]).map(({ variant, steps: { [n]: step } }) =>
      key(colours.get(variant), `${variant}: ${step.outcome}, ${answer(step)}${step.fallback ? `, fell back (${step.fallback})` : ""}`)),
    html("span", { class: "note" }, "Rings are clicks, and dashes are crops."));
}

function exchange(call, prompt) {
  const size = call.sent ?? call.picture?.size ?? {};
  const text = (title, content) => content && html("div", {}, html("p", { class: "note" }, title), html("pre", { tabindex: 0 }, content));
  return [
    html("h4", {}, call.stage, " ", html("span", { class: "note" }, joined(
      size.w && `${size.w}×${size.h}`, call.detail, !call.untimed && call.latency_ns && `${Math.round(call.latency_ns / 1e6)} ms`,
      call.usage && `${call.usage.input_tokens} tokens in, ${call.usage.output_tokens} out`,
      call.confidence && `confidence ${call.confidence.toFixed(2)}`, call.finish, call.model_version))),
    html("div", { class: "exchange" }, text("Prompt", prompt), text("Reply", call.reply), text("Error", call.error)),
  ];
}

// Wiring

list.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: pageSize, PageUp: -pageSize, Home: -Infinity, End: Infinity }[event.key];
  if (step) {
    event.preventDefault();
    choose(chosen + step);
  }
});
document.getElementById("previous").addEventListener("click", () => choose(chosen - (chosen % pageSize) - pageSize));
document.getElementById("next").addEventListener("click", () => choose(chosen - (chosen % pageSize) + pageSize));
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
offerFilters();
applyFilters();
