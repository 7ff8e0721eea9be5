// The page's state, kept after the # of its address so that Back, Reload and a copied link all work.
const address = {
  watchers: [],

  get(key) {
    return new URLSearchParams(location.hash.slice(1)).get(key) ?? "";
  },

  // The address with these changes. An empty value takes its key out.
  with(changes) {
    const state = new URLSearchParams(location.hash.slice(1));
    for (const [key, value] of Object.entries(changes)) value ? state.set(key, value) : state.delete(key);
    return `#${state}`;
  },

  // A step that Back undoes. An entry with no state is one that the reader typed or opened.
  go(changes) {
    const next = this.with(changes);
    if (next !== (location.hash || "#")) history.pushState("visited", "", next);
    this.notify();
  },

  // A change that makes no step, such as a letter typed.
  replace(changes) {
    history.replaceState("visited", "", this.with(changes));
    this.notify();
  },

  // Calls `show` now, and after every change.
  watch(show) {
    this.watchers.push(show);
    show();
  },

  notify() {
    for (const show of this.watchers) show();
  },
};

addEventListener("hashchange", () => address.notify());
