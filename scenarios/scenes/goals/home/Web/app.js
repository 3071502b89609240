// What the applications share: elements, saved state, forms and dialogs.
window.app = (() => {
  function el(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") node.addEventListener(name, value);
      else if (value !== false) node.setAttribute(name, value === true ? "" : value);
    }
    node.append(...children);
    return node;
  }

  const byId = (id) => document.getElementById(id);
  const button = (label, click, attributes = {}) => el("button", { type: "button", click, ...attributes }, label);
  const tidy = (text) => text.replace(/[\s|]+/g, " ").trim();

  // store returns a state and a function that saves it. The footer always describes what was last saved.
  function store(key, initial, describe) {
    const state = JSON.parse(localStorage.getItem(key)) ?? initial;
    const show = () => (byId("saved").textContent = describe(state).join(" | "));
    addEventListener("storage", (event) => event.key === key && location.reload());
    show();
    const save = () => {
      localStorage.setItem(key, JSON.stringify(state));
      show();
    };
    return [state, save];
  }

  const field = (label, ...controls) => el("label", { class: "field" }, el("span", {}, label), ...controls);
  const input = (name, value = "") => el("input", { name, value, required: true, autocomplete: "off" });
  const select = (name, values, chosen) => el("select", { name }, ...values.map((v) => el("option", { selected: v === chosen }, v)));

  function choices(label, name, values, chosen) {
    const radio = (value) => el("label", {}, el("input", { type: "radio", name, value, required: true, checked: value === chosen }), value);
    return el("div", { class: "field" }, el("span", {}, label), el("div", { class: "choices" }, ...values.map(radio)));
  }

  const close = () => document.querySelector(".backdrop")?.remove();
  addEventListener("keydown", (event) => event.key === "Escape" && close());

  // dialog asks for a form, and stays open if accept returns a complaint. Unlike a modal <dialog>, it leaves the footer readable.
  function dialog(title, fields, verb, accept, ...moreButtons) {
    close();
    const error = el("p", { class: "error" });
    const actions = el("div", { class: "actions" }, ...moreButtons, button("Cancel", close), el("button", { class: "primary" }, verb));
    const form = el("form", { class: "panel", role: "dialog", "aria-label": title }, el("h2", {}, title), ...fields, error, actions);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      error.textContent = accept(Object.fromEntries(new FormData(form))) ?? "";
      if (!error.textContent) close();
    });
    document.body.append(el("div", { class: "backdrop" }, form));
    form.querySelector("input, select, textarea, button").focus();
  }

  return { el, byId, button, tidy, store, field, input, select, choices, dialog };
})();
