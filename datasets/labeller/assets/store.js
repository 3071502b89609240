// The dataset as this tab knows it, and the saving of its changes.
/* exported Store */
"use strict";

// An item is a scenario on the page. Its row is what the server last had, and pending holds the fields that are not saved.
class Store {
  constructor(onchange) {
    this.onchange = onchange;
    this.items = new Map();
    this.state = { screens: [], version: "" };
    // Steps to undo and redo are an id, with its row before and after.
    this.done = [];
    this.undone = [];
    // Requests go one at a time, in order.
    this.queue = Promise.resolve();
    this.busy = 0;
    this.trouble = "";
  }

  // lacks says what an item needs before it can be saved.
  static lacks({ scenario }) {
    if (!scenario.command?.trim()) return "Type the command.";
    return scenario.absent || scenario.targets?.length ? "" : "Drag a box round the target.";
  }

  static describe(other, ours) {
    if (!other) return "It was deleted somewhere else.";
    const theirs = Object.keys(ours ?? {}).map((field) => ` Its ${field} is now ${JSON.stringify(other.scenario[field] ?? "empty")}.`);
    return `It was changed somewhere else.${theirs.join("")}`;
  }

  get unsaved() {
    return [...this.items.values()].filter((item) => item.pending);
  }

  enqueue(job) {
    this.busy++;
    this.queue = this.queue.then(job).catch((error) => {
      this.trouble = error instanceof TypeError ? "focusbench label does not answer." : error.message;
    }).finally(() => {
      this.busy--;
      this.onchange();
    });
    return this.queue;
  }

  // refresh takes in other tabs' changes, and tries again any of ours that could not be sent.
  refresh() {
    return this.enqueue(async () => {
      const response = await fetch(`state?version=${this.state.version}`);
      if (!response.ok) throw new Error((await response.json()).error);
      if (response.status === 200) this.take(await response.json());
      if (this.trouble) this.unsaved.forEach((item) => this.save(item));
      this.trouble = "";
    });
  }

  take(state) {
    const earlier = this.items;
    this.state = state;
    this.items = new Map(state.entries.map((entry) => {
      const item = earlier.get(entry.scenario.id) ?? {};
      return [entry.scenario.id, item.pending ? item : Object.assign(item, { problem: "" }, entry)];
    }));
    for (const [id, item] of earlier) if (item.pending) this.items.set(id, item);
  }

  add(image, fields) {
    const stem = image.replace(/^.*\//, "").replace(/\.\w+$/, "");
    const id = `${stem}/${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    const item = { scenario: { id }, row: "" };
    this.items.set(id, item);
    this.edit(item, { image, ...fields });
    return item;
  }

  // edit changes fields at once on the page. A null removes one. Edits with the same gesture are undone together.
  edit(item, fields, gesture = {}) {
    Object.assign(item.scenario, fields);
    item.gestures = [...(item.pending ? item.gestures : []), gesture];
    item.pending = { ...item.pending, ...fields };
    this.save(item);
    this.onchange();
  }

  save(item) {
    this.enqueue(async () => {
      if (!item.pending || item.conflict || Store.lacks(item)) return;
      const { pending: set, row: before, gestures } = item;
      if (!await this.send(item, { set })) return;
      if (item.pending === set) item.pending = null;
      else Object.assign(item.scenario, item.pending);
      this.remember({ id: item.scenario.id, before, after: item.row, gestures });
    });
  }

  // send returns whether the server made the change. If not, the item says why.
  async send(item, change) {
    const id = item.scenario.id;
    const response = await fetch("change", { method: "POST", body: JSON.stringify({ id, was: item.row, ...change }) });
    const reply = await response.json();
    if (!response.ok) {
      item.refusal = response.status === 409 ? Store.describe(reply.entry, change.set) : reply.error;
      item.conflict = response.status === 409 && item.pending && { entry: reply.entry };
      return false;
    }
    if (reply.from === this.state.version) this.state.version = reply.version;
    Object.assign(item, { problem: "", refusal: "", row: "" }, reply.entry);
    if (reply.entry) this.items.set(id, item);
    else this.items.delete(id);
    return true;
  }

  remember(step) {
    const last = this.done.at(-1);
    const goesOn = last?.id === step.id && step.gestures.includes(last.gestures.at(-1));
    if (goesOn) Object.assign(last, { after: step.after, gestures: step.gestures });
    else this.done.push(step);
    this.undone = [];
  }

  // settle ends a conflict, with this tab's edits or without them.
  settle(item, mine) {
    const { entry } = item.conflict;
    const { id, ...all } = item.scenario;
    const edits = entry ? item.pending : { ...all };
    Object.assign(item, { conflict: null, refusal: "", pending: null });
    if (entry) Object.assign(item, entry);
    if (mine && !entry) this.restore(item, edits);
    else if (mine) this.edit(item, edits);
    else if (!entry) this.items.delete(id);
    this.onchange();
  }

  // restore puts back a row that was deleted elsewhere, with all that it held, and then edits it.
  restore(item, edits) {
    const row = item.row;
    item.row = "";
    this.enqueue(async () => {
      if (await this.send(item, { row })) this.edit(item, edits);
    });
  }

  remove(item) {
    item.pending = null;
    return this.enqueue(async () => {
      const { row: before, scenario: { id } } = item;
      const ids = [...this.items.keys()];
      if (!before) this.items.delete(id);
      else if (await this.send(item, { row: "" })) this.remember({ id, before, after: "", next: ids[ids.indexOf(id) + 1], gestures: [] });
    });
  }

  // step undoes or redoes, and resolves to the scenario that it changed.
  async step(back) {
    const [from, to] = back ? ["done", "undone"] : ["undone", "done"];
    let changed;
    await this.enqueue(async () => {
      const step = this[from].at(-1);
      if (!step) return;
      const [was, row] = back ? [step.after, step.before] : [step.before, step.after];
      const item = this.items.get(step.id) ?? { scenario: { id: step.id } };
      item.pending = null;
      const made = await this.send(item, { was, row, before: step.next });
      if (step.next) this.take(await (await fetch("state")).json()); // for the order of the rows
      this[from].pop();
      if (made) this[to].push({ ...step, gestures: [] });
      changed = item.scenario;
    });
    return changed;
  }
}
