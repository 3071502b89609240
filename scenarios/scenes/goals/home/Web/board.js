const { el, byId, button, tidy, store, field, input, choices, dialog } = window.app;

const COLUMNS = ["To do", "Doing", "Done"];
const PEOPLE = ["Ines", "Omar", "Petra", "Sven"];
const BOARDS = {
  fair: ["Spring fair", [
    ["Hire tables", "Doing", "Ines"], ["Print posters", "To do", "Petra"], ["Book the band", "Doing", "Omar"],
    ["Order badges", "Doing", "Ines"], ["Find judges", "To do", "Ines"], ["Get the permit", "Done", "Sven"],
    ["Plan the raffle", "Doing", "Ines"],
  ]],
  run: ["Charity run", [
    ["Hire tables", "Doing", "Ines"], ["Mark the route", "To do", "Omar"], ["Order badges", "Doing", "Ines"],
    ["Test the ovens", "Doing", "Sven"], ["Buy medals", "To do", "Petra"], ["Get the permit", "Done", "Sven"],
  ]],
  site: ["New website", [
    ["Choose fonts", "Doing", "Petra"], ["Write the FAQ", "To do", "Omar"], ["Fix the search", "Doing", "Sven"],
    ["Take photos", "To do", "Ines"], ["Draw the logo", "Done", "Petra"], ["Check links", "To do", "Sven"],
    ["Move the blog", "Doing", "Omar"],
  ]],
};

const key = location.search.slice(1) in BOARDS ? location.search.slice(1) : "fair";
const [project, start] = BOARDS[key];
document.title = byId("title").textContent = `${project} board`;

const sorted = (cards) => cards.toSorted((a, b) => a.title.localeCompare(b.title, "en"));
const [cards, save] = store(
  `board-${key}`,
  start.map(([title, column, owner]) => ({ title, column, owner })),
  (all) => sorted(all).map((c) => `${c.title}: ${c.column}, ${c.owner}`),
);

function commit() {
  save();
  render();
}

const fields = (card) => [field("Title", input("title", card.title)), choices("Owner", "owner", PEOPLE, card.owner)];

function edit(card) {
  const remove = () => dialog(`Delete “${card.title}”?`, [], "Delete", () => {
    cards.splice(cards.indexOf(card), 1);
    commit();
  });
  dialog("Edit card", fields(card), "Save", ({ title, owner }) => {
    Object.assign(card, { title: tidy(title), owner });
    commit();
  }, button("Delete card", remove));
}

function lift(card, down) {
  if (down.button !== 0 || down.target.closest("button")) return;
  const node = down.currentTarget;
  node.setPointerCapture(down.pointerId);
  node.classList.add("lifted");
  node.onpointermove = (move) => (node.style.translate = `${move.clientX - down.clientX}px ${move.clientY - down.clientY}px`);
  node.onpointercancel = render;
  node.onpointerup = (up) => {
    const under = document.elementsFromPoint(up.clientX, up.clientY).find((other) => other.matches("section"));
    if (under) card.column = under.ariaLabel;
    commit();
  };
}

function render() {
  const draw = (card) => el("article", { class: "card panel", "aria-label": card.title, pointerdown: (event) => lift(card, event) },
    card.title, el("small", {}, card.owner), button("Edit", () => edit(card), { "aria-label": `Edit ${card.title}` }));
  byId("board").replaceChildren(...COLUMNS.map((column) =>
    el("section", { "aria-label": column }, el("h2", {}, column), ...sorted(cards).filter((c) => c.column === column).map(draw))));
}

byId("add").addEventListener("click", () => dialog("New card", fields({}), "Add", ({ title, owner }) => {
  cards.push({ title: tidy(title), column: COLUMNS[0], owner });
  commit();
}));
render();
