// Hides each `.entry` that the query does not match, and each `.group` that is left with none.
{
  const MOST_HIGHLIGHTED = 300;
  const main = document.querySelector("main");
  const groups = [...main.querySelectorAll(".group")];
  const opened = new Set();
  let entries;

  function* textsIn(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest(".unsearched")) yield walker.currentNode;
  }

  // Its text, the IDs behind its names, and the headings that it stands under.
  function wordsOf(entry) {
    const words = [...textsIn(entry)].map(it => it.data);
    for (const it of entry.querySelectorAll("[title]")) words.push(it.title);
    for (let it = entry; it; it = it.parentElement) words.push(it.dataset.words ?? "");
    return search.fold(words.join(" "));
  }

  function open(details) {
    if (!details || details.open) return;
    details.open = true;
    opened.add(details);
  }

  function highlight(found, query) {
    const pattern = new RegExp(query.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "|"), "gi");
    const marks = [];
    for (const text of query ? found.slice(0, MOST_HIGHLIGHTED).flatMap(it => [...textsIn(it)]) : []) {
      for (const {index, 0: word} of text.data.matchAll(pattern)) {
        open(text.parentElement.closest("details"));
        marks.push(new StaticRange({startContainer: text, startOffset: index, endContainer: text, endOffset: index + word.length}));
      }
    }
    CSS.highlights?.set("found", marks.reduce((all, it) => all.add(it), new Highlight()));
  }

  search.watch((matches, query) => {
    if (!query && !entries) return;
    entries ??= new Map([...main.querySelectorAll(".entry")].map(it => [it, wordsOf(it)]));
    const found = [];
    for (const [entry, words] of entries) if (!(entry.hidden = !matches(words))) found.push(entry);
    for (const group of groups) group.hidden = Boolean(query) && !group.querySelector(".entry:not([hidden])");
    for (const it of opened) it.open = false;
    opened.clear();
    for (const it of query ? main.querySelectorAll("details.group:not([hidden])") : []) open(it);
    main.classList.toggle("searching", Boolean(query));
    search.count.value = !query ? "" : found.length ? `${found.length.toLocaleString("en")} found` : "Nothing found";
    highlight(found, query);
  });

  search.box.addEventListener("input", () => scrollTo(0, 0));
}
