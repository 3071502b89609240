// The page on which one command's target is dragged.
/* global marks, Viewer, Drawing */
"use strict";

const [title, save, cancel, report, stage, tools] = ["title", "save", "cancel", "status", "stage", "tools"].map((id) => document.getElementById(id));
const viewer = new Viewer("The screenshot. Arrows move a cross, and space sets each corner of a box.", { wheelZooms: true });
let target = null;

const drawing = new Drawing(viewer, {
  onbox(box) {
    target = box;
    save.disabled = false;
    report.value = `${box.w}×${box.h} at (${box.x}, ${box.y}). Save it, or drag another.`;
  },
  onclick() {},
  onchange: () => viewer.draw(marks.box(target, "halo"), marks.box(target, "target"), drawing.marks),
});

async function answer(box, done) {
  const response = await fetch("answer", { method: "POST", body: JSON.stringify(box) }).catch(() => null);
  if (!response?.ok) {
    report.value = `Not sent: ${response ? (await response.json()).error : "focusbench record does not answer"}.`;
    return;
  }
  report.value = `${done} You can close this page.`;
  save.disabled = true;
  cancel.disabled = true;
  stage.inert = true;
}

save.addEventListener("click", () => answer(target, "Sent to the terminal."));
cancel.addEventListener("click", () => answer({}, "Cancelled."));
viewer.canvas.addEventListener("keydown", (event) => event.key === "Enter" && save.click());
tools.append(...viewer.buttons());
stage.append(viewer.element);

fetch("question").then((response) => response.json()).then(({ command, size, picture, type }) => {
  title.textContent = command;
  viewer.show(`data:${type};base64,${picture}`, size);
  viewer.canvas.focus();
});
