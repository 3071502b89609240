// One trial: its screenshot and marks, beside every variant's reply.
/* global run, html, marks, around, episodes, Viewer */
/* exported TrialPane, joined, verdictOf */
"use strict";

const joined = (...parts) => parts.filter(Boolean).join(" · ");
const verdictOf = ({ outcome, cause }) => html("span", { class: outcome }, cause ?? outcome);

class TrialPane {
  // choose is called with what the reader picks: a variant, repeat, step or view.
  constructor(choose) {
    this.choose = choose;
    this.main = new Viewer("The screenshot. Plus and minus zoom, and arrows pan.");
    this.close = new Viewer("A close-up of the target");
    // pictures counts what has been shown, so that a slow one does not land on a later trial.
    this.pictures = 0;
  }

  // describe returns the pane's content. verdicts and detail.trials are by variant, and then by repeat.
  describe({ label: scenario, trials }, verdicts, chosen) {
    const repeats = trials[chosen.variant];
    const trial = repeats[chosen.repeat];
    const steps = trial.steps ?? [];
    const n = Math.min(chosen.step ?? steps.length - 1, steps.length - 1);
    const step = steps[n] ?? {};
    const label = step.live?.label ?? scenario;
    const rivals = trials.map((list, variant) => {
      const i = list?.findIndex((t) => t.repeat === trial.repeat) ?? -1;
      return i >= 0 && { ...run.variants[variant], variant, trial: list[i], step: (step.turn && variant !== chosen.variant ? {} : list[i].steps?.[n]) ?? {}, verdict: verdicts[variant][i] };
    }).filter(Boolean);
    const own = rivals.find((r) => r.variant === chosen.variant);
    const seen = (step.calls ?? []).filter((call) => call.picture?.size);
    const after = step.turn ? "At the end" : "After the click";
    const views = ["Screen", ...seen.map((_, i) => (seen.length > 1 ? `As seen in look ${i + 1}` : "As the model saw it")), step.live?.after && after];
    const view = views[chosen.view] ? chosen.view : 0;
    this.showPictures(label, own, rivals, seen[view - 1], views[view] === after);
    const tabs = (key, names, at) => names.length > 1 && names.map((name, i) =>
      html("button", { type: "button", id: `${key}-${i}`, "aria-pressed": i === at, onclick: () => this.choose({ [key]: i }) }, name));
    return [
      html("h3", { dir: "auto" }, scenario.command),
      html("p", { class: "note" }, joined(scenario.id, scenario.category, scenario.app, scenario.tags?.join(", "))),
      (repeats.length > 1 || (steps.length > 1 && !step.turn)) && html("p", { class: "buttons" },
        tabs("repeat", repeats.map((t) => `Repeat ${t.repeat + 1}: ${t.outcome}`), chosen.repeat),
        !step.turn && tabs("step", steps.map((s, i) => `Step ${i + 1}: ${s.outcome}`), n)),
      step.live && !step.turn && html("p", {}, joined(`Step ${n + 1}: ${label.command}`, step.live.failure)),
      html("div", { class: "trial" },
        html("div", {},
          html("div", { class: "buttons" }, this.main.buttons(label.targets && (() => this.frameTarget(this.main, label, own))),
            tabs("view", views.filter(Boolean), view)),
          this.main.element,
          html("p", { class: "note" }, joined(TrialPane.key(label, step), "Ctrl and the wheel zoom"))),
        html("div", { class: "side" }, step.turn ? episodes.timeline(steps, n, this.choose) : this.close.element,
          html("div", { class: "answers" }, episodes.verdict(trial.episode), rivals.map((rival) => this.answer(rival, rival === own))))),
    ];
  }

  static key(label, step) {
    if (step.turn) return "Yellow is where the pointer acted in this turn, and dashes are its crop";
    return joined(label.absent ? "There is nothing to click" : "Pink is the target, and green its window", "yellow is this click, and dashes are crops");
  }

  showPictures(label, own, rivals, call, after) {
    const size = label.screen?.size ?? TrialPane.extent(label, rivals);
    const file = after ? own.step.live.after : label.screen?.file;
    const href = Object.hasOwn(run.pictures, file ?? "") ? run.pictures[file] : "";
    const number = ++this.pictures;
    for (const viewer of [this.main, this.close]) {
      viewer.show(call ? "" : href, size);
      if (after && own.step.turn) viewer.draw([]);
      else viewer.draw(TrialPane.marksOf(label, size, own, call || after || viewer === this.close ? [] : rivals, viewer === this.main));
    }
    this.frameTarget(this.close, label, own);
    if (!href) this.main.say("The run does not have this screenshot.");
    if (!href || !call) return;
    TrialPane.asSeen(href, call).then((seen) => {
      if (number !== this.pictures) return;
      for (const viewer of [this.main, this.close]) viewer.showPixels(seen, call.picture.crop);
      this.main.frame(call.picture.crop);
      this.main.say(`${seen.width}×${seen.height}, made again by the browser`);
    }, () => this.main.say("This screenshot cannot be shown."));
  }

  // asSeen crops and shrinks the screenshot as a call did.
  static async asSeen(href, call) {
    const image = html("img", { src: href });
    await image.decode();
    const { x, y, w, h } = call.picture.crop;
    const size = call.sent ?? call.picture.size;
    const canvas = html("canvas", { width: size.w, height: size.h });
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(image, x, y, w, h, 0, 0, size.w, size.h);
    return canvas;
  }

  static marksOf(label, size, own, rivals, shaded) {
    const targets = label.targets ?? [];
    const { crop, click } = own.step;
    // A live rival has a desktop of its own, so its marks belong here only if that looked the same.
    const others = rivals.filter((r) => r !== own && r.step.live?.label.screen?.file === own.step.live?.label.screen?.file);
    return [
      crop && shaded && marks.shade(size, crop),
      targets.map((t) => marks.box(t.window, "window")),
      marks.group("faint", others.map((r) => [marks.box(r.step.crop, "dashed", r.colour), r.step.click && marks.click(r.step.click, r.colour, 10, true)])),
      marks.box(crop, "halo"), marks.box(crop, "dashed crop", own.colour),
      targets.map((t) => marks.shape(t, "target")),
      click && marks.group("own", marks.click(click, "#ffe600", 18)),
      episodes.marks(own.step.turn),
    ];
  }

  // frameTarget shows the target that is nearest to the click, with the click if that is near.
  frameTarget(viewer, label, { step: { click } }) {
    const away = (b) => (click ? Math.hypot(b.x + b.w / 2 - click.x, b.y + b.h / 2 - click.y) : 0);
    const [nearest] = (label.targets ?? []).map(marks.bounds).sort((a, b) => away(a) - away(b));
    const things = [nearest, (!nearest || away(nearest) < 150) && click].filter(Boolean);
    if (things.length) viewer.frame(around(things), nearest ? 24 : 60);
  }

  // extent returns a size that holds the marks, for results that come without their screen's.
  static extent(label, rivals) {
    const all = around([{ x: 500, y: 500 }, ...(label.targets ?? []).map(marks.bounds), ...rivals.map((r) => r.step.click).filter(Boolean)]);
    return { w: 1.1 * (all.x + all.w), h: 1.1 * (all.y + all.h) };
  }

  answer({ name, colour, variant, trial, step, verdict }, isOwn) {
    const where = step.click ? `(${Math.round(step.click.x)}, ${Math.round(step.click.y)})` : { absent: "said “not there”" }[step.answer] ?? step.answer;
    const card = html("div", { class: "answer", "aria-current": isOwn },
      html("button", { type: "button", id: `variant-${variant}`, onclick: () => this.choose({ variant }) }, name),
      html("p", {}, verdictOf(verdict)),
      html("p", { class: "note" }, joined(where, verdict.change, step.fallback && `fell back (${step.fallback})`)),
      trial.error && html("pre", {}, trial.error),
      (step.calls ?? []).map(TrialPane.exchange));
    card.style.setProperty("--key", colour);
    return card;
  }

  static exchange(call) {
    const size = call.sent ?? call.picture?.size;
    const facts = joined(call.stage, size && `${size.w}×${size.h}`, call.resent && `past pictures: ${call.resent.length}`, call.detail,
      !call.untimed && call.latency_ns && `${Math.round(call.latency_ns / 1e6)} ms`,
      call.usage && `${call.usage.input_tokens} tokens in, ${call.usage.output_tokens} out`,
      call.confidence && `confidence ${call.confidence.toFixed(2)}`, call.finish, call.model_version);
    return [
      call.prompt ? html("details", {}, html("summary", {}, `${facts} · prompt`), html("pre", { tabindex: 0 }, call.prompt)) : html("p", { class: "note" }, facts),
      call.reply && html("pre", { class: "reply", tabindex: 0 }, call.reply),
    ];
  }
}
