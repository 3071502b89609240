const { el, byId, button, tidy, store, field, choices, dialog } = window.app;

const FOLDERS = ["Inbox", "Bills", "Travel", "Archive", "Trash"];
const MESSAGES = [
  ["Tamsin Rook", "Lunch on Friday?", "The new noodle place has opened. Shall we try it?"],
  ["Larkfield Energy", "Your bill for June", "Your bill for June comes to 48.20."],
  ["Orla Penhale", "Water meter", "Hello,\n\nCould you send me the latest reading of the cold water meter? I need it for the service charge.\n\nOrla"],
  ["Moorgate Lending Library", "Your reservation is ready", "We will hold the book for ten days."],
  ["Wrenline Rail", "Changes to the timetable", "Evening trains will leave five minutes earlier."],
  ["Larkfield Energy", "Special offer: 20% off a smart plug", "Order this month and save a fifth."],
  ["Idris Vale", "Photos from the walk", "I have put the best ones in the shared album."],
  ["Larkspur Garden Club", "Special offer: bulbs at half price", "Members can order tulips and crocuses at half price."],
  ["Larkfield Energy", "Your bill for May", "Your bill for May comes to 52.75."],
  ["Bram Oakhurst", "Ladder", "May I borrow your ladder at the weekend?"],
  ["Hollin Water", "Your bill for the spring quarter", "Your bill for the quarter comes to 71.00."],
  ["Tamsin Rook", "Choir rehearsal moved", "We are in the small hall this week."],
  ["Copperpot Bakery", "Your loyalty card is full", "Your next loaf is free."],
  ["Orla Penhale", "Painting the stairwell", "The painters will need two days. Please keep the landing clear."],
  ["Pinecrest Opticians", "Your glasses are ready", "Collect them at any time during opening hours."],
  ["Idris Vale", "Board games night", "Bring the one with the lighthouses."],
  ["Wrenline Rail", "Tell us about your journey", "Our survey takes three minutes."],
  ["Moorgate Lending Library", "Summer opening hours", "We close at five during the summer."],
  ["Bram Oakhurst", "Spare key", "I have left it with the neighbour."],
  ["Larkfield Energy", "Planned power cut in your street", "The power will be off for an hour while we replace a cable."],
  ["Larkfield Energy", "Your bill for April", "Your bill for April comes to 63.10."],
  ["Larkspur Garden Club", "Seed swap", "Label your envelopes, please."],
  ["Tamsin Rook", "That soup recipe", "The secret is a spoonful of vinegar at the end."],
  ["Larkfield Energy", "Special offer: boiler cover for less", "Take out boiler cover and get two months free."],
  ["Copperpot Bakery", "New: rye on Saturdays", "Come early, it sells out."],
  ["Idris Vale", "Bicycle pump", "Found it! It was in the shed."],
  ["Larkfield Energy", "Your bill for March", "Your bill for March comes to 80.45."],
  ["Hollin Water", "Saving water in the garden", "A water butt fills in one wet afternoon."],
  ["Wrenline Rail", "Your tickets", "Coach C, seats 41 and 42.", "Travel"],
  ["Bram Oakhurst", "Welcome to the building", "Bins go out on Tuesdays.", "Archive"],
  ["Larkfield Energy", "Your bill for February", "Your bill for February comes to 91.30.", "Bills"],
].map(([from, subject, body, folder = "Inbox"], i) => ({ id: i + 1, from, subject, body, folder }));

const numbers = (test) => MESSAGES.filter(test).map((m) => m.id).join(", ") || "none";
const [state, save] = store(
  "mail",
  { folders: Object.fromEntries(MESSAGES.map((m) => [m.id, m.folder])), stars: { 4: true }, sent: [] },
  (s) => [
    `Starred: ${numbers((m) => s.stars[m.id])}`,
    ...FOLDERS.slice(1).map((name) => `${name}: ${numbers((m) => s.folders[m.id] === name)}`),
    `Replies: ${s.sent.map((r) => `to ${r.id} "${r.text}"`).sort().join(" | ") || "none"}`,
  ],
);

const ticked = new Set();
let folder = "Inbox";
let reading = null;

// The toolbar acts on the ticked messages or, if there are none, on the open one.
const chosen = () => (ticked.size || !reading ? [...ticked] : [reading.id]);

function enableToolbar() {
  for (const id of ["star", "move", "delete"]) byId(id).disabled = chosen().length === 0;
  byId("star").textContent = chosen().length && chosen().every((id) => state.stars[id]) ? "Unstar" : "Star";
}

function show(name) {
  folder = name;
  reading = null;
  ticked.clear();
  render();
}

function fileUnder(name) {
  for (const id of chosen()) state.folders[id] = name;
  save();
  show(folder);
}

function reply() {
  const { id, from } = reading;
  dialog(`Reply to ${from}`, [field("Message", el("textarea", { name: "text", rows: 5, required: true }))], "Send", ({ text }) => {
    state.sent.push({ id, text: tidy(text) });
    save();
    render();
  });
}

function row(m, where) {
  const tick = (event) => {
    if (event.target.checked) ticked.add(m.id);
    else ticked.delete(m.id);
    enableToolbar();
  };
  const read = () => {
    reading = m;
    render();
  };
  return el("div", { class: m === reading ? "message current" : "message" },
    el("input", { type: "checkbox", "aria-label": `Select ${m.subject}`, checked: ticked.has(m.id), change: tick }),
    el("button", { "aria-label": m.subject, click: read }, state.stars[m.id] ? "★ " : "", m.subject, el("small", {}, `${m.from} · no. ${m.id}${where}`)));
}

function render() {
  const query = byId("search").value.trim().toLowerCase();
  const listed = MESSAGES.filter((m) => (query ? `${m.from} ${m.subject} ${m.body}`.toLowerCase().includes(query) : state.folders[m.id] === folder));
  const rows = listed.map((m) => row(m, query ? ` · in ${state.folders[m.id]}` : ""));
  const go = (name) => () => {
    byId("search").value = "";
    show(name);
  };
  byId("folders").replaceChildren(...FOLDERS.map((name) => button(name, go(name), { class: name === folder && !query && "current" })));
  byId("list").replaceChildren(...(rows.length ? rows : [el("div", { class: "message" }, "No messages")]));
  byId("reader").replaceChildren(...(reading
    ? [el("h2", {}, reading.subject), el("small", {}, `From ${reading.from}`), el("p", {}, reading.body), button("Reply", reply),
      ...state.sent.filter((r) => r.id === reading.id).map((r) => el("p", {}, `You replied: ${r.text}`))]
    : [el("small", {}, "Choose a message to read it.")]));
  enableToolbar();
}

byId("search").addEventListener("input", () => show(folder));
byId("delete").addEventListener("click", () => fileUnder("Trash"));
byId("move").addEventListener("click", () => dialog("Move messages", [choices("Folder", "to", FOLDERS)], "Move", ({ to }) => fileUnder(to)));
byId("star").addEventListener("click", () => {
  const starred = chosen().every((id) => state.stars[id]);
  for (const id of chosen()) state.stars[id] = !starred;
  save();
  render();
});
render();
