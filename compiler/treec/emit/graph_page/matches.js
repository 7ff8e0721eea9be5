// The list of what a search found, and the steps through it. `only` in the address narrows it to a kind or a mark.
const matches = {
  found: [], asked: null, showUpTo: null,

  // A node's name, and all that it holds. They are folded at the first search, so that the page opens sooner.
  wordsOf(node) {
    const held = () => [
      ...stepsOf(node).map(it => `${it.name} ${it.text}`),
      ...node.before.map(it => it.reason),
      ...node.after.map(it => it.does),
      ...node.places.map(it => it.file),
    ];
    return node.words ??= {name: search.fold(`${node.title} ${node.id}`), all: search.fold([node.title, node.id, ...held()].join("\n"))};
  },

  update() {
    const query = address.get("q").trim(), only = address.get("only"), asked = `${only} ${query}`;
    if (asked === this.asked) return;
    this.asked = asked;
    const words = search.fold(query).split(/\s+/), hasAll = text => words.every(word => text.includes(word));
    const candidates = only ? nodes.filter(it => it.kind === only || it.marks.includes(only)) : query ? nodes : [];
    const found = query ? candidates.filter(it => hasAll(this.wordsOf(it).all)) : candidates;
    const phrase = words.join(" "), rank = ({words: own}) => !query || own.name.includes(phrase) ? 0 : hasAll(own.name) ? 1 : 2;
    this.found = found.map(node => [rank(node), node]).sort((a, b) => a[0] - b[0]).map(it => it[1]);
    byId("matches").hidden = !(query || only);
    this.showUpTo = fill(byId("matches").querySelector("ol"), this.found, node =>
      element("li", {}, linkTo(node, node.title, " ", element("small", {}, node.id))));
    drawing.show({found: new Set(this.found)});
  },

  mark(selected) {
    const list = byId("matches").querySelector("ol"), index = this.found.indexOf(selected), count = this.found.length;
    const total = `${count ? count.toLocaleString("en") : "No"} ${count === 1 ? "match" : "matches"}`;
    const only = address.get("only"), among = Object.hasOwn(MARKS, only) ? MARKS[only][0] : only;
    search.count.value = byId("matches").hidden ? "" : index < 0 ? total : `${index + 1} of ${count.toLocaleString("en")}`;
    byId("matches").querySelector("h2").textContent = among ? `${total}: ${among}` : total;
    byId("next").disabled = byId("previous").disabled = !count;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (index < 0) return;
    this.showUpTo(index);
    list.children[index].firstChild.setAttribute("aria-current", "true");
    list.children[index].scrollIntoView({block: "nearest"});
  },

  step(by) {
    const index = this.found.indexOf(drawing.selected);
    const next = this.found.at(index < 0 ? Math.min(by, 0) : (index + by) % this.found.length);
    if (next) address.go({at: next.id});
  },
};

byId("next").onclick = () => matches.step(1);
byId("previous").onclick = () => matches.step(-1);
byId("clear").onclick = () => (address.go({q: "", only: ""}), search.box.focus());
search.box.addEventListener("keydown", event => {
  const by = {Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1}[event.key];
  if (!by || event.isComposing) return;
  event.preventDefault();
  matches.step(by);
});
