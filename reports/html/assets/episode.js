// A whole task: stepping through its turns, and the verdict on its end.
/* global html, marks */
/* exported episodes */
"use strict";

const episodes = {
  // words says what an action did.
  words({ action, at, to, dx, dy, text, keys, seconds, window }) {
    const place = (p) => p && `(${Math.round(p.x)}, ${Math.round(p.y)})`;
    const notches = (n, forth, back) => n && `${Math.abs(n)} ${n > 0 ? forth : back}`;
    const seen = action === "look" && (window ? `at window ${window}` : "at the whole screen");
    return [action, place(at), to && `to ${place(to)}`, notches(dy, "down", "up"), notches(dx, "right", "left"),
      text && JSON.stringify(text), keys && (action === "key" ? keys : `with ${keys}`), seconds && `${seconds} s`, seen].filter(Boolean).join(" ");
  },

  marks: (turn) => (turn?.actions ?? []).map(({ at, to }) => marks.group("own", [
    at && to && marks.line(at, to, "#ffe600"), at && marks.click(at, "#ffe600", 18), to && marks.click(to, "#ffe600", 10)])),

  // timeline lists the turns, of which the n'th is shown.
  timeline(steps, n, choose) {
    const move = (id, name, step) => html("button", { type: "button", id, "aria-disabled": !steps[step], onclick: () => steps[step] && choose({ step }) }, name);
    const item = ({ turn }, step) => html("li", {},
      html("button", { type: "button", id: `step-${step}`, "aria-pressed": step === n, onclick: () => choose({ step }) },
        (turn.actions ?? []).map(episodes.words).join("; ") || "nothing",
        turn.problem && html("span", { class: "miss" }, ` Bad action: ${turn.problem}`),
        turn.consent && html("span", { class: "miss" }, ` Consent was asked for: ${turn.consent}`)));
    return html("div", { class: "timeline" },
      html("p", { class: "buttons" }, move("turn-back", "Previous turn", n - 1), move("turn-on", "Next turn", n + 1),
        html("span", { class: "note" }, `Turn ${n + 1} of ${steps.length}`)),
      html("ol", {}, steps.map(item)));
  },

  verdict(episode) {
    const line = (reached, text) => html("li", { class: reached ? "hit" : "miss" }, text);
    return episode && html("div", { class: "checkpoints" },
      html("p", {}, `Ended: ${episode.ending}. Credit: ${Math.round(100 * episode.credit)}%.`),
      html("ul", {},
        (episode.checkpoints ?? []).map(({ wanted, failure }) => line(!failure, failure ? `Not reached: ${wanted} (${failure})` : `Reached: ${wanted}`)),
        (episode.damage ?? []).map((damage) => line(false, `Damage: ${damage}`))));
  },
};
