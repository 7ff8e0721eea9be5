// The words beside the map: where the selected node is written, its links as sentences, and its steps.

// Links that differ only in one field become one, in which that field is a list.
function merged(own, field, rest) {
  const keyOf = it => JSON.stringify([it.source.id, it.target.id, it.kind, it.who, it.does, it.opened, rest(it)]);
  return [...Map.groupBy(own, keyOf).values()].map(alike => ({...alike[0], [field]: [...new Set(alike.map(it => it[field]))]}));
}

const panel = {
  opened: {before: true, after: true, steps: false},

  show(node, missing) {
    byId("summary").hidden = Boolean(node);
    const lost = missing && element("p", {}, "This graph has no ", element("code", {}, missing), ".");
    byId("selection").replaceChildren(...node ? this.partsOf(node) : lost ? [lost] : []);
    byId("details").scrollTop = 0;
  },

  partsOf(node) {
    const tags = [[kindName(node), ""], ...node.trigger ? [[`trigger: ${node.trigger}`, ""]] : [], ...node.marks.map(it => MARKS[it])];
    const [own, ...edits] = node.places, isShared = !own;
    const close = element("button", {"aria-label": "Drop the selection", "aria-keyshortcuts": "Escape"}, "✕");
    close.onclick = () => address.go({at: ""});
    return [
      element("header", {}, element("h2", {}, node.title), close),
      element("p", {}, isShared ? "So many change and read this that they are linked through it." : element("code", {}, node.id)),
      element("p", {}, ...tags.flatMap(([words, hue]) => [element("span", {class: `tag ${hue}`}, words), " "])),
      own && element("p", {}, "Written at ", editor.link(own)),
      ...edits.map(place => element("p", {}, "Also shaped by ", editor.link(place))),
      node.steps.length && this.section("steps", "Steps", node.steps.length, () => this.stepsOf(node)),
      this.section("before", isShared ? "What changes it" : "What leads to it",
        new Set(node.before.map(it => it.source)).size, () => this.linksOf(node, node.before)),
      this.section("after", isShared ? "What reads it" : "What follows",
        new Set(node.after.map(it => it.target)).size, () => this.linksOf(node, node.after)),
    ].filter(Boolean);
  },

  // A section is made when it is opened, and stays open or shut from one node to the next.
  section(name, heading, count, make) {
    const made = element("details", {id: name}, element("summary", {}, element("h3", {}, heading), " ", element("small", {}, String(count))));
    const fillIn = () => made.open && made.children.length === 1 && made.append(make());
    made.open = this.opened[name];
    made.ontoggle = () => {
      this.opened[name] = made.open;
      fillIn();
    };
    fillIn();
    return made;
  },

  linksOf(node, own) {
    if (!own.length) return element("p", {class: "quiet"}, "Nothing in this graph.");
    const list = element("ul", {class: "links"}), order = [...drawing.pens.keys()];
    const sorted = own.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
    const oneEach = merged(merged(sorted, "reason", it => it.taken), "taken", it => it.reason);
    fill(list, oneEach, link =>
      element("li", {class: link.kind}, element("span", {class: "tag"}, link.kind), " ", ...this.sentence(link, node)));
    return list;
  },

  sentence(link, node) {
    const name = (it, isFirst) => it === node ? `${isFirst ? "This" : "this"} ${kindName(it)}` : linkTo(it, it.title);
    const quoted = choices => [choices].flat().flatMap(text => [" or ", element("q", {}, text)]).slice(1);
    const reasons = link.reason.filter(Boolean).join("; ");
    const pieces = `${link.who}${link.does}${link.outcome}${reasons && ": "}${reasons}.`.split(/\{(source|target|taken|opened)\}/);
    const parts = pieces.flatMap((piece, index) => index % 2 === 0 ? this.withCode(piece)
      : piece === "taken" || piece === "opened" ? quoted(link[piece]) : name(link[piece], index === 1 && !pieces[0]));
    const shared = [link.source, link.target].find(it => it !== node && !it.places.length);
    return shared ? [...parts, " ", linkTo(shared, `See who ${shared === link.source ? "changes" : "reads"} it.`)] : parts;
  },

  // The compiler's own words, in which names stand between backticks.
  withCode: words => words.split("`").map((piece, index) => index % 2 === 0 ? piece
    : nodesById.has(piece) ? linkTo(nodesById.get(piece), element("code", {}, piece)) : element("code", {}, piece)),

  stepsOf(node) {
    const list = element("ol", {class: "steps"}), labels = new Map();
    const jump = label => Object.assign(element("a", {href: "#"}, label), {
      onclick: event => (event.preventDefault(), labels.get(label).focus()),
    });
    const words = {
      say: ({name, text}) => [...name ? [element("b", {}, `${name}: `)] : [], text],
      choice: ({name, text}) => [text, " ", element("code", {}, name)],
      rule: ({text}) => this.withCode(text),
      label: ({text}) => ["Label ", element("code", {}, text)],
      goto: ({text}) => text === "end" ? ["The event ends"] : ["Goes to ", jump(text)],
    };
    for (const step of stepsOf(node)) {
      const line = editor.link(step.place, String(step.place.line));
      const item = element("li", {class: step.kind, style: `--depth: ${step.depth}`}, element("span", {}, ...words[step.kind](step)), line);
      if (step.kind === "label") labels.set(step.text, Object.assign(item, {tabIndex: -1}));
      list.append(item);
    }
    return list;
  },
};

{
  const plurals = {event: "events", quest: "quests", research: "research", ending: "endings"};
  const counted = (only, words, hue = "") => {
    const count = nodes.filter(node => node.kind === only || node.marks.includes(only)).length;
    const text = `${count.toLocaleString("en")} ${count === 1 && only in plurals ? only : words}`;
    return count ? [element("a", {href: `#only=${only}`, class: hue}, text)] : [];
  };
  byId("counts").append(
    ...Object.entries(plurals).flatMap(([kind, words]) => counted(kind, words)),
    ...Object.entries(MARKS).flatMap(([mark, [words, hue]]) => counted(mark, words, hue)));
}
