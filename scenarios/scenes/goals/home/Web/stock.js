const { el, byId, store } = window.app;

const ITEMS = [
  ["Apron, canvas", 14, 18.5], ["Apron, leather", 3, 42], ["Beeswax polish", 22, 6.8], ["Bird feeder", 9, 11.25],
  ["Boot scraper", 5, 16], ["Broom, soft", 12, 9.5], ["Broom, stiff", 7, 10.6], ["Bucket, 10 l", 31, 4.75],
  ["Candles, box of 6", 40, 5.2], ["Clothes pegs", 55, 2.3], ["Colander", 8, 7.9], ["Doormat", 11, 13.5],
  ["Dustpan", 19, 3.85], ["Egg timer", 6, 4.1], ["Flour sieve", 10, 5.65], ["Funnel", 24, 1.95],
  ["Garden fork", 4, 24], ["Gloves, large", 17, 6.15], ["Gloves, small", 13, 5.95], ["Hand trowel", 21, 7.2],
  ["Hose, 15 m", 6, 19.9], ["Jam jars, box of 12", 18, 8.7], ["Kettle", 5, 27.5], ["Ladle", 15, 4.45],
  ["Lantern", 7, 15.8], ["Mop head", 26, 3.4], ["Nutcracker", 9, 6.35], ["Oil can", 8, 5.1],
  ["Padlock", 16, 8.25], ["Plant labels", 60, 1.6], ["Rolling pin", 11, 7.55], ["Secateurs", 10, 14.3],
  ["Seed tray", 48, 1.75], ["Shoe brush", 14, 3.7], ["Tea towel", 35, 2.95], ["Twine, jute", 29, 2.25],
  ["Twine, linen", 20, 3.65], ["Watering can, 5 l", 12, 9.85], ["Watering can, 9 l", 8, 13.25], ["Whisk", 23, 3.25],
].map(([name, count, price], i) => ({ code: `K${101 + i}`, name, count, price }));

// Only what differs from the catalogue is saved, by code and field.
const [edits, save] = store("stock", {}, (all) => {
  const lines = Object.keys(all).sort().map((key) => `${key} ${all[key]}`);
  return [`Saved changes: ${lines.join(", ") || "none"}`];
});

const format = (kind, value) => Number(value).toFixed(kind === "price" ? 2 : 0);
const inputs = [];

function cell(item, kind, label) {
  const input = el("input", { "aria-label": `${label} of ${item.name}`, required: true, pattern: kind === "price" ? "\\s*\\d+(\\.\\d*)?\\s*" : "\\s*\\d+\\s*", autocomplete: "off" });
  inputs.push({ input, kind, key: `${item.code} ${kind}`, listed: format(kind, item[kind]) });
  return el("td", {}, input);
}

function fill(note) {
  for (const { input, key, listed } of inputs) input.value = edits[key] ?? listed;
  byId("note").textContent = note;
}

byId("items").append(...ITEMS.map((item) =>
  el("tr", {}, el("td", {}, item.code), el("td", {}, item.name), cell(item, "count", "Stock"), cell(item, "price", "Price"))));
byId("items").addEventListener("input", () => (byId("note").textContent = "Not saved yet"));
byId("discard").addEventListener("click", () => fill(""));
byId("save").addEventListener("click", () => {
  if (!inputs.every(({ input }) => input.reportValidity())) return;
  for (const { input, kind, key, listed } of inputs) {
    edits[key] = format(kind, input.value);
    if (edits[key] === listed) delete edits[key];
  }
  save();
  fill("Saved");
});
fill("");
