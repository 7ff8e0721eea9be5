// The search box. Its query is `q` in the address.
const search = {
  box: document.getElementById("search"),
  count: document.getElementById("found"),

  // Text without case, accents or width.
  fold: text => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replace(/[‘’]/g, "'"),

  // Calls `show(matches, query)` now, and whenever the query changes. `matches` says whether folded text has every word.
  watch(show) {
    let shown;
    address.watch(() => {
      const query = address.get("q").trim();
      if (query === shown) return;
      shown = query;
      const words = this.fold(query).split(/\s+/);
      show(folded => words.every(word => folded.includes(word)), query);
    });
  },
};

address.watch(() => {
  if (search.box.value !== address.get("q")) search.box.value = address.get("q");
});
search.box.addEventListener("input", () => address.replace({q: search.box.value}));
addEventListener("keydown", event => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  search.box.focus();
  search.box.select();
});
