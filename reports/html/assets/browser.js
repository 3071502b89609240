// The list of trials and its filters. All of their state is in the address, after "#trials?".
/* global run, html, TrialPane, joined, verdictOf */
"use strict";

// parts holds a promise of each script of details that has been asked for.
const parts = new Map();
window.partLoaded = (number, details) => parts.get(number).resolve(details);

async function detailOf(scenario) {
  const number = Math.floor(scenario / run.perPart);
  if (!parts.has(number)) {
    const part = {};
    part.promise = new Promise((resolve, reject) => Object.assign(part, { resolve, reject }));
    parts.set(number, part);
    document.head.append(html("script", { src: run.parts[number], onerror: () => part.reject(new Error(`${run.parts[number]} is missing.`)) }));
  }
  return (await parts.get(number).promise)[scenario % run.perPart];
}

// A result is one variant on one scenario, with all its repeats.
class Results {
  static titles = { variant: "Variant", outcome: "Outcome", cause: "Cause", change: "Against its baseline", target: "Target" };
  // A filter with more values than this is reached by searching.
  static mostValues = 300;

  // choices returns the values of each filter.
  static choices() {
    const all = new Map([["variant", run.variants.map((v) => v.name)]]);
    for (const key of ["outcome", "cause", "change"]) all.set(key, [...new Set(run.verdicts.map((v) => v[key]).filter(Boolean))].sort());
    for (const [key, value] of run.facets) {
      if (!all.has(key)) all.set(key, []);
      if (key !== "id") all.get(key).push(value);
    }
    const useful = ([key, values]) => values.length > (["cause", "change", "by-tag"].includes(key) ? 0 : 1) && values.length <= Results.mostValues;
    return [...all].filter(useful).map(([key, values]) => [key, key === "variant" ? values : values.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))]);
  }

  constructor(query) {
    const allows = (key, value) => !query.has(key) || query.getAll(key).includes(value);
    const variants = run.variants.map((v) => allows("variant", v.name));
    this.verdicts = run.verdicts.map((v) => ["outcome", "cause", "change"].every((key) => allows(key, v[key])));
    const keeps = Results.scenarioFilter(query);
    this.list = [];
    this.trials = 0;
    this.scenarios = 0;
    run.scenarios.forEach((s, scenario) => {
      if (!keeps(s)) return;
      const before = this.list.length;
      s[3].forEach((repeats, variant) => {
        const count = variants[variant] ? repeats.reduce((sum, v) => sum + this.verdicts[v], 0) : 0;
        if (count) this.list.push({ scenario, variant });
        this.trials += count;
      });
      if (this.list.length > before) this.scenarios++;
    });
  }

  static scenarioFilter(query) {
    const keys = [...new Set(query.keys())].filter((key) => key.startsWith("by-") || key === "target" || key === "id");
    const tests = keys.map((key) => {
      const values = new Set(query.getAll(key));
      const wanted = run.facets.map(([other, value]) => other === key && values.has(value));
      return ([id, , facets]) => facets.some((f) => wanted[f]) || (key === "id" && values.has(id));
    });
    const plain = (text) => text.normalize("NFKC").toLowerCase();
    for (const word of plain(query.get("q") ?? "").split(/\s+/).filter(Boolean)) {
      const wanted = run.facets.map(([key, value]) => key !== "target" && plain(value).split(/\s+/).includes(word));
      tests.push((s) => (s[4] ??= plain(`${s[1]} ${s[0]}`)).includes(word) || s[2].some((f) => wanted[f]));
    }
    return (s) => tests.every((test) => test(s));
  }

  get summary() {
    const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
    return this.list.length ? `${count(this.scenarios, "scenario")}, ${count(this.trials, "trial")}` : "No trials match.";
  }
}

class Browser {
  // The list holds one page, so that its size does not depend on the run's.
  static pageSize = 100;
  // These keys of the address say what is chosen. The others are filters.
  static choiceKeys = ["scenario", "of", "repeat", "step", "view"];

  constructor() {
    for (const id of ["filters", "list", "detail", "count", "previous", "next", "trials"]) this[id] = document.getElementById(id);
    this.pane = new TrialPane(({ variant, ...rest }) => this.go(variant === undefined ? rest : { of: run.variants[variant].name, repeat: this.chosen.repeat }));
    this.offerFilters();
    this.list.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1, PageDown: Browser.pageSize, PageUp: -Browser.pageSize, Home: -Infinity, End: Infinity }[event.key];
      if (!step) return;
      event.preventDefault();
      this.pick(this.index + step, "replaceState");
    });
    this.previous.addEventListener("click", () => this.pick(this.first - Browser.pageSize));
    this.next.addEventListener("click", () => this.pick(this.first + Browser.pageSize));
    // Going back restores the scroll by itself, and a link does not.
    document.addEventListener("click", (event) => event.target.closest('a[href^="#trials?"]') && setTimeout(() => this.trials.scrollIntoView()));
    addEventListener("hashchange", () => this.follow());
    addEventListener("load", () => location.hash.startsWith("#trials?") && this.trials.scrollIntoView());
    this.query = new URLSearchParams();
    this.follow();
  }

  offerFilters() {
    this.selects = new Map(Results.choices().map(([key, values]) => {
      const select = html("select", { name: key }, new Option("any", ""), values.map((value) => new Option(value, value)));
      const title = Results.titles[key] ?? key.slice("by-".length).replace(/^./, (first) => first.toUpperCase());
      this.filters.append(html("label", {}, title, select));
      return [key, select];
    }));
    this.clear = html("button", { type: "button", onclick: () => this.visit(new URLSearchParams()) }, "Clear filters");
    this.filters.append(this.clear);
    this.filters.addEventListener("submit", (event) => event.preventDefault());
    this.filters.addEventListener("input", ({ target: { name, value } }) => {
      const query = this.filterQuery();
      const typing = name === "q" && query.has("q");
      if (value) query.set(name, value);
      else query.delete(name);
      this.visit(query, typing ? "replaceState" : "pushState");
    });
  }

  filterQuery() {
    return new URLSearchParams([...this.query].filter(([key]) => !Browser.choiceKeys.includes(key)));
  }

  visit(query, how = "pushState") {
    history[how](null, "", `#trials?${query}`);
    this.follow();
  }

  pick(index, how) {
    const result = this.results.list[Math.max(0, Math.min(index, this.results.list.length - 1))];
    if (!result) return;
    const query = this.filterQuery();
    query.set("scenario", run.scenarios[result.scenario][0]);
    query.set("of", run.variants[result.variant].name);
    if (this.query.has("view")) query.set("view", this.query.get("view"));
    this.visit(query, how);
  }

  go(choices) {
    const query = new URLSearchParams(this.query);
    const { scenario, variant } = this.chosen;
    for (const [key, value] of Object.entries({ scenario: run.scenarios[scenario][0], of: run.variants[variant].name, ...choices })) query.set(key, value);
    this.visit(query, "replaceState");
  }

  // follow shows what the address says. One that names another section leaves the trials as they are.
  follow() {
    if (this.results && !/^(#trials\?|$)/.test(location.hash)) return;
    const before = this.results && `${this.filterQuery()}`;
    this.query = new URLSearchParams(location.hash.startsWith("#trials?") ? location.hash.slice("#trials?".length) : "");
    if (`${this.filterQuery()}` !== before) this.results = new Results(this.filterQuery());
    this.locate();
    this.showFilters();
    this.showList();
    this.showDetail();
  }

  // locate finds the chosen trial. It need not be in the list, since a rival's can be looked at too.
  locate() {
    const { list, verdicts } = this.results;
    const scenario = this.query.has("scenario") ? run.scenarios.findIndex(([id]) => id === this.query.get("scenario")) : -1;
    const variant = run.variants.findIndex((v) => v.name === this.query.get("of"));
    const exact = list.findIndex((r) => r.scenario === scenario && r.variant === variant);
    this.index = Math.max(0, exact >= 0 ? exact : list.findIndex((r) => r.scenario === scenario));
    this.first = this.index - (this.index % Browser.pageSize);
    const result = run.scenarios[scenario]?.[3][variant]?.length ? { scenario, variant } : list[this.index];
    this.chosen = result && { ...result };
    if (!result) return;
    const repeats = run.scenarios[result.scenario][3][result.variant];
    const number = (key) => (/^\d+$/.test(this.query.get(key)) ? Number(this.query.get(key)) : undefined);
    const telling = (v) => verdicts[v] && (run.verdicts[v].outcome === "hit") === (run.verdicts[v].change === "won");
    const likeliest = [repeats.findIndex(telling), repeats.findIndex((v) => verdicts[v]), 0].find((i) => i >= 0);
    Object.assign(this.chosen, { repeat: Math.min(number("repeat") ?? likeliest, repeats.length - 1), step: number("step"), view: number("view") ?? 0 });
  }

  showFilters() {
    const search = this.filters.querySelector("input");
    if (search.value !== (this.query.get("q") ?? "")) search.value = this.query.get("q") ?? "";
    for (const [key, select] of this.selects) {
      const values = this.query.getAll(key);
      select.querySelector("[disabled]")?.remove();
      select.value = values.length === 1 ? values[0] : "";
      if (values.length > 1 || select.selectedIndex < 0) select.append(html("option", { disabled: "", selected: "" }, values.join(", ")));
      select.classList.toggle("set", values.length > 0);
    }
    this.clear.hidden = `${this.filterQuery()}` === "";
  }

  showList() {
    const page = this.results.list.slice(this.first, this.first + Browser.pageSize);
    this.list.replaceChildren(...page.map((result, i) => this.row(result, this.first + i)));
    this.list.setAttribute("aria-activedescendant", `trial-${this.index}`);
    this.count.value = this.results.summary;
    this.previous.disabled = this.first === 0;
    this.next.disabled = this.first + Browser.pageSize >= this.results.list.length;
    const item = this.list.children[this.index - this.first];
    if (item) this.list.scrollTop = Math.min(item.offsetTop, Math.max(this.list.scrollTop, item.offsetTop + item.offsetHeight - this.list.clientHeight));
  }

  row({ scenario, variant }, index) {
    const [, command, , all] = run.scenarios[scenario];
    const repeats = all[variant].map((v) => run.verdicts[v]);
    const hits = repeats.filter((v) => v.outcome === "hit").length;
    return html("li", { id: `trial-${index}`, role: "option", "aria-selected": index === this.index, onclick: () => this.pick(index) },
      html("p", { dir: "auto" }, command),
      html("p", { class: "note" }, joined(run.variants[variant].name, repeats[0].change, repeats.length > 1 && `${hits} of ${repeats.length}`), " · ",
        verdictOf(repeats.find((v) => v.outcome !== "hit") ?? repeats[0])));
  }

  async showDetail() {
    const chosen = this.chosen;
    const focused = this.detail.contains(document.activeElement) && document.activeElement.id;
    this.detail.setAttribute("aria-busy", true);
    const detail = chosen && await detailOf(chosen.scenario).catch((error) => error);
    if (chosen !== this.chosen) return;
    this.detail.replaceChildren(); // first, so that a fault below cannot leave another trial showing
    this.detail.removeAttribute("aria-busy");
    if (detail instanceof Error) return this.detail.append(html("p", { class: "warning" }, detail.message));
    if (!chosen) return;
    const verdicts = run.scenarios[chosen.scenario][3].map((repeats) => repeats.map((v) => run.verdicts[v]));
    this.detail.append(...this.pane.describe(detail, verdicts, chosen).filter(Boolean));
    const own = this.detail.querySelector('[aria-current="true"]');
    own.parentElement.scrollTop = own.offsetTop - own.parentElement.offsetTop - 40;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

if (document.getElementById("trials")) new Browser();
