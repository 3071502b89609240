// Every control reports what it did in the status line, so that a click can be checked.
const report = (text) => { document.getElementById("status").textContent = text; };

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  if (!control || control.type === "submit" && control.form) return;
  event.preventDefault();
  const { says, step, counter, reveals, removes } = control.dataset;
  if (step) {
    const count = document.getElementById(counter);
    count.textContent = Math.max(1, Number(count.textContent) + Number(step));
  }
  if (reveals) {
    const field = document.getElementById(reveals);
    field.type = field.type === "password" ? "text" : "password";
  }
  if (removes) control.closest(removes).remove();
  control.classList.toggle("on");
  report(says || `${control.getAttribute("aria-label") || control.textContent.trim()}: done`);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const values = [...new FormData(event.target).values()].filter(Boolean);
  report([event.target.dataset.says, ...values].join(" | "));
});
