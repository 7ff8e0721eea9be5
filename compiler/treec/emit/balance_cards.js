// The card of an item, a piece of gear or a room, which is `card` in the address.
{
  const MOST_MATCHES = 40;
  const dialog = document.querySelector("dialog");
  const list = document.getElementById("matches");
  const cards = new Map([...document.querySelectorAll("template[data-card]")].map(it => [it.dataset.card, it]));

  // A card borrows the rows of the page's own tables, so that the file holds each once.
  function borrow(slot, key) {
    const {table, role} = slot.dataset;
    const source = document.querySelector(`main table[data-name="${table}"]`);
    const rows = [...source.querySelectorAll(`tr[data-${role}~="${CSS.escape(key)}"]`)].map(it => it.cloneNode(true));
    if (!rows.length) return slot.remove();
    const copy = source.cloneNode();
    copy.tHead = source.tHead.cloneNode(true);
    for (const button of copy.querySelectorAll("button")) button.replaceWith(...button.childNodes);
    for (const heading of copy.querySelectorAll("th")) heading.ariaSort = null;
    for (const row of rows) copy.append(Object.assign(row, {hidden: false}));
    slot.querySelector(".table").append(copy);
  }

  let shown = "";
  address.watch(() => {
    if (address.get("card") === shown) return;
    shown = address.get("card");
    if (!cards.has(shown)) return dialog.close();
    dialog.replaceChildren(cards.get(shown).content.cloneNode(true));
    for (const slot of dialog.querySelectorAll("[data-role]")) borrow(slot, shown);
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
    dialog.scrollTop = 0;
  });

  const close = () => address.go({card: ""});
  dialog.addEventListener("close", () => !dialog.open && cards.has(shown) && close());
  dialog.addEventListener("click", event => {
    const {left, right, top, bottom} = dialog.getBoundingClientRect();
    const isBeside = event.x < left || event.x > right || event.y < top || event.y > bottom;
    if (event.target.closest("button") || (event.target === dialog && isBeside)) close();
  });
  dialog.addEventListener("keydown", event => event.key === "/" && close());

  // The names that a query matches come before the rows that merely mention them, and the nearest first.
  const names = [...list.children].map(item => {
    const link = item.firstElementChild;
    return {item, name: search.fold(link.textContent), key: link.title};
  });
  search.watch((matches, query) => {
    const distance = it => (it.key === query ? 0 : (matches(it.name) ? 1 : 1000) + it.name.length);
    const found = query ? names.filter(it => matches(`${it.name} ${it.key}`)) : [];
    list.replaceChildren(...found.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_MATCHES).map(it => it.item));
    list.parentElement.hidden = !found.length;
  });
  search.box.addEventListener("keydown", event => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Else the same stroke would press the card's Close button.
    event.preventDefault();
    list.querySelector("a")?.click();
  });
}
