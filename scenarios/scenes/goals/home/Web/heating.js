const { el, byId, button, store, field, select, dialog } = window.app;

const TIMES = { "Morning on": [5, 6, 7, 8], "Morning off": [9, 10, 11, 12], "Evening on": [15, 16, 17, 18], "Evening off": [20, 21, 22, 23] };
const HOMES = {
  flat: {
    rooms: { "Living room": 21, Bedroom: 17, Bathroom: 23 },
    times: { "Morning on": "06:00", "Morning off": "09:00", "Evening on": "17:00", "Evening off": "22:00" },
    water: true,
  },
  cabin: {
    rooms: { "Living room": 14, Bedroom: 12, Bathroom: 23 },
    times: { "Morning on": "08:00", "Morning off": "11:00", "Evening on": "17:00", "Evening off": "20:00" },
    water: false,
  },
};

const home = location.search === "?cabin" ? "cabin" : "flat";
document.title = byId("title").textContent = `Heating at the ${home}`;

const [saved, save] = store(`heating-${home}`, HOMES[home], (s) => [
  ...Object.entries({ ...s.rooms, ...s.times }).map(([name, value]) => `${name} ${value}`),
  `Hot water ${s.water ? "on" : "off"}`,
]);
const draft = structuredClone(saved);
const changed = () => (byId("note").textContent = "Not saved yet");

function slider(room) {
  const shown = el("b", {}, `${draft.rooms[room]} °C`);
  const input = (event) => {
    draft.rooms[room] = Number(event.target.value);
    shown.textContent = `${draft.rooms[room]} °C`;
    changed();
  };
  return field(room, el("input", { type: "range", min: 10, max: 26, value: draft.rooms[room], "aria-label": room, input }), shown);
}

function editTimes() {
  const hours = (name) => TIMES[name].map((hour) => `${String(hour).padStart(2, "0")}:00`);
  dialog("Timer", Object.keys(TIMES).map((name) => field(name, select(name, hours(name), draft.times[name]))), "OK", (times) => {
    draft.times = times;
    changed();
    render();
  });
}

function render() {
  const change = (event) => {
    draft.water = event.target.checked;
    changed();
  };
  byId("settings").replaceChildren(
    el("section", { class: "panel" }, el("h2", {}, "Temperatures"), ...Object.keys(draft.rooms).map(slider)),
    el("section", { class: "panel" }, el("h2", {}, "Timer"),
      ...Object.entries(draft.times).map(([name, time]) => el("div", { class: "field" }, el("span", {}, name), time)),
      button("Change times…", editTimes)),
    el("section", { class: "panel" }, field("Hot water", el("input", { type: "checkbox", checked: draft.water, change }))));
}

byId("save").addEventListener("click", () => {
  Object.assign(saved, structuredClone(draft));
  save();
  byId("note").textContent = "Saved";
});
render();
