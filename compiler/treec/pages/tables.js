// Sorts a table by any heading that has `data-sort`, which is `sort.TABLE` in the address, and labels each cell.
for (const table of document.querySelectorAll(".table > table")) {
  const key = `sort.${table.dataset.name}`;
  const headings = [...table.tHead.rows[0].cells];
  const bodies = [...table.tBodies];
  const rowsOf = body => [...body.rows].filter(row => row.cells[0].tagName === "TD");
  // A body that is an entry is sorted whole, by its first row.
  const lists = bodies[0]?.matches(".entry") ? [[table, bodies]] : bodies.map(body => [body, rowsOf(body)]);
  const collator = new Intl.Collator("en", {numeric: true});

  for (const row of bodies.flatMap(rowsOf)) {
    for (const [column, cell] of [...row.cells].entries()) {
      cell.dataset.heading = headings[column].textContent.trim();
      cell.classList.toggle("blank", ["", "–"].includes(cell.textContent.trim()));
    }
  }

  for (const heading of headings.filter(it => it.dataset.sort)) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const turns = ["", heading.dataset.sort, `-${heading.dataset.sort}`];
      address.replace({[key]: turns[(Math.max(0, turns.indexOf(address.get(key))) + 1) % turns.length]});
    });
  }

  function sorted(items, heading, sign) {
    const isNumber = heading.matches(".number");
    const valueOf = item => {
      const cell = (item.rows?.[0] ?? item).cells[heading.cellIndex];
      return isNumber ? Number(cell.dataset.value) : cell.textContent.trim();
    };
    // What has no figure comes last either way.
    const compare = isNumber ? (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0 : (a, b) => sign * collator.compare(a, b);
    return items.map(it => [valueOf(it), it]).sort(([a], [b]) => compare(a, b)).map(([, it]) => it);
  }

  let shown = "";
  address.watch(() => {
    if (address.get(key) === shown) return;
    shown = address.get(key);
    const sign = shown.startsWith("-") ? -1 : 1;
    const heading = headings.find(it => it.dataset.sort === shown.replace(/^-/, ""));
    for (const it of headings) it.ariaSort = it !== heading ? null : sign > 0 ? "ascending" : "descending";
    for (const [parent, items] of lists) for (const it of heading ? sorted(items, heading, sign) : items) parent.append(it);
  });
}
