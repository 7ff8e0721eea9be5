// The graph, unpacked from the rows that page.py wrote.
const {texts, packs, ...rows} = JSON.parse(document.getElementById("data").textContent);
const placeOf = ([pack, file, line]) => ({pack: texts[pack], file: texts[file], line});

const nodes = rows.nodes.map(([id, column, row, words, marks, places, steps]) => {
  const [title, kind, trigger, frame] = words.map(it => texts[it]);
  return {id, column, row, title, kind, trigger, frame, marks, places: places.map(placeOf), steps, before: [], after: []};
});
const nodesById = new Map(nodes.map(node => [node.id, node]));

const links = rows.links.map(([from, to, ...words]) => {
  const [kind, taken, opened, who, does, outcome, reason] = words.map(it => texts[it]);
  const link = {source: nodes[from], target: nodes[to], kind, taken, opened, who, does, outcome, reason};
  link.source.after.push(link);
  link.target.before.push(link);
  return link;
});

const stepsOf = node => node.steps.map(([depth, kind, text, name, ...place]) =>
  ({depth, kind: texts[kind], text: texts[text], name: texts[name], place: placeOf(place)}));

const MARKS = {dead: ["can never happen", "bad"], loop: ["in a loop", "warn"], disabled: ["disabled", ""]};
const kindName = node => node.kind === "shared" ? "shared value" : node.kind.replaceAll("_", " ");
const byId = id => document.getElementById(id);

// Strings among the children stay text.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  for (const child of children) made.append(child);
  return made;
}

// A link that selects a node. main.js follows it.
const linkTo = (node, ...children) =>
  element("a", {href: `#${new URLSearchParams({at: node.id})}`, "data-at": node.id}, ...children);

// A list that shows its items a hundred at a time. Returns the function that shows them up to an index.
function fill(list, items, render) {
  let shown = 0;
  const button = element("button", {}), more = element("li", {}, button);
  const showUpTo = index => {
    if (index < shown) return;
    more.remove();
    for (const end = Math.min(items.length, index + 100); shown < end; shown++) list.append(render(items[shown]));
    button.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    if (shown < items.length) list.append(more);
  };
  button.onclick = () => {
    const first = shown;
    showUpTo(first);
    list.children[first].querySelector("a")?.focus();
  };
  list.replaceChildren();
  showUpTo(0);
  return showUpTo;
}
