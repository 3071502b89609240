const { el, byId, button, tidy, store, field, input, select, choices, dialog } = window.app;

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];
const HOURS = Array.from({ length: 10 }, (_, i) => `${String(i + 8).padStart(2, "0")}:00`);
const ROOMS = { Alder: "4 seats, screen", Birch: "8 seats, no screen", Cedar: "8 seats, screen", Hazel: "12 seats, screen", Rowan: "30 seats, screen" };
const START = [
  ["Alder", "Monday", "09:00", "10:00", "Interviews"],
  ["Birch", "Tuesday", "13:00", "15:00", "First aid"],
  ["Cedar", "Thursday", "13:00", "15:00", "Budget review"],
  ["Hazel", "Thursday", "09:00", "11:00", "Sales update"],
  ["Rowan", "Friday", "16:00", "17:00", "All staff"],
];

const order = (b) => `${b.room} ${DAYS.indexOf(b.day)} ${b.from}`;
const sorted = (all) => all.toSorted((a, b) => order(a).localeCompare(order(b), "en"));
const [bookings, save] = store(
  "rooms",
  START.map(([room, day, from, until, title]) => ({ room, day, from, until, title, drinks: false })),
  (all) => sorted(all).map((b) => `${b.room} ${b.day} ${b.from}-${b.until} ${b.title}${b.drinks ? " (with drinks)" : ""}`),
);

function edit(booking) {
  const b = booking ?? {};
  const fields = [
    field("Title", input("title", b.title)),
    choices("Room", "room", Object.keys(ROOMS), b.room),
    choices("Day", "day", DAYS, b.day),
    field("From", select("from", HOURS.slice(0, -1), b.from)),
    field("Until", select("until", HOURS.slice(1), b.until)),
    field("Tea and coffee", el("input", { type: "checkbox", name: "drinks", checked: Boolean(b.drinks) })),
  ];
  const accept = (form) => {
    if (form.until <= form.from) return "The booking must end after it begins.";
    const clash = bookings.find((o) => o !== booking && o.room === form.room && o.day === form.day && o.from < form.until && form.from < o.until);
    if (clash) return `${clash.room} is taken from ${clash.from} until ${clash.until}.`;
    Object.assign(b, form, { title: tidy(form.title), drinks: "drinks" in form });
    if (!booking) bookings.push(b);
    save();
    render();
  };
  const remove = () => dialog(`Delete “${b.title}”?`, [], "Delete", () => {
    bookings.splice(bookings.indexOf(b), 1);
    save();
    render();
  });
  if (booking) dialog("Edit booking", fields, "Save", accept, button("Delete booking", remove));
  else dialog("New booking", fields, "Book", accept);
}

function render() {
  const draw = (b) => el("button", { click: () => edit(b) }, b.title, el("small", {}, `${b.from}–${b.until}`));
  const cell = (room, day) => el("td", {}, ...sorted(bookings).filter((b) => b.room === room && b.day === day).map(draw));
  byId("week").replaceChildren(
    el("tr", {}, ...["Room", ...DAYS].map((name) => el("th", {}, name))),
    ...Object.entries(ROOMS).map(([room, about]) => el("tr", {}, el("th", {}, room, el("small", {}, about)), ...DAYS.map((day) => cell(room, day)))));
}

byId("add").addEventListener("click", () => edit());
render();
