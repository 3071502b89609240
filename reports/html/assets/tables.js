// Sorting tables by a column.
"use strict";

// figureIn reads a cell's percentage, or else its first number. "3/4" is a share, and a cell with no number has NaN.
function figureIn(text) {
  const plain = text.replaceAll(",", "");
  const [, hits, trials] = plain.match(/^(\d+)\/(\d+)$/) ?? [];
  return hits ? hits / trials : parseFloat((plain.match(/[\d.]+(?=%)/) ?? plain.match(/[-+]?\d[\d.]*(e[-+]?\d+)?/))?.[0]);
}

// fillBlanks repeats each group's name on its later rows, which are about to be parted from the first.
function fillBlanks(rows) {
  rows.forEach((row, i) => {
    if (row.classList.contains("first") || i === 0) return;
    for (const cell of row.cells) {
      if (cell.textContent) break;
      cell.textContent = rows[i - 1].cells[cell.cellIndex].textContent;
    }
    row.classList.add("first");
  });
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const rows = [...body.rows];
  fillBlanks(rows);
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const byWords = (a, b) => sign * a.localeCompare(b, undefined, { numeric: true });
  const byFigures = (a, b) => isNaN(figureIn(a)) - isNaN(figureIn(b)) || sign * (figureIn(a) - figureIn(b)) || 0;
  const order = heading.classList.contains("figure") ? byFigures : byWords;
  body.append(...rows.sort((a, b) => order(a.cells[heading.cellIndex].textContent, b.cells[heading.cellIndex].textContent)));
}

for (const button of document.querySelectorAll("th button")) button.addEventListener("click", () => sortBy(button.parentElement));
