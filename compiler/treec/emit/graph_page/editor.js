// Links that open a file in the writer's editor. The page holds no absolute path, so it finds packs from where it lies.
const EDITORS = {
  "VS Code": (path, line) => `vscode://file${path}:${line}`,
  "VSCodium": (path, line) => `vscodium://file${path}:${line}`,
  "Cursor": (path, line) => `cursor://file${path}:${line}`,
  "Zed": (path, line) => `zed://file${path}:${line}`,
  "IntelliJ IDEA": (path, line) => `idea://open?file=${path}&line=${line}`,
  "PyCharm": (path, line) => `pycharm://open?file=${path}&line=${line}`,
  "TextMate": (path, line) => `txmt://open?url=file://${path}&line=${line}`,
  "This browser": path => `file://${path}`,
};

const editor = {
  chosen: new Map(),

  // A browser may refuse a page its storage, and then a setting lasts as long as the page.
  setting(name) {
    try {
      return this.chosen.get(name) ?? localStorage.getItem(`packc.${name}`);
    } catch {
      return null;
    }
  },

  remember(name, value) {
    this.chosen.set(name, value);
    try {
      localStorage.setItem(`packc.${name}`, value);
    } catch {}
    for (const link of document.querySelectorAll("a.place")) link.href = this.address(link.place);
  },

  get name() {
    return Object.hasOwn(EDITORS, this.setting("editor")) ? this.setting("editor") : "VS Code";
  },

  // Two copies of a pack may lie in different folders, so each page has its own answer.
  folderSetting: pack => `folder ${location.pathname} ${pack}`,

  folder(pack) {
    const typed = this.setting(this.folderSetting(pack)), {way} = packs[pack];
    if (typed || way === null || location.protocol !== "file:") return typed ?? "";
    const url = new URL(`${encodePath(way)}/`, location.href);
    return (url.host && `//${url.host}`) + decodeURIComponent(url.pathname);
  },

  address({pack, file, line}) {
    const folder = this.folder(pack).replaceAll("\\", "/").replace(/^(?!\/)/, "/").replace(/\/$/, "");
    return this.folder(pack) ? EDITORS[this.name](encodePath(`${folder}/${file}`), line) : "#";
  },

  link(place, words) {
    const title = `${place.pack}/${place.file}:${place.line}`;
    if (packs[place.pack].fixed) return element("span", {class: "quiet", title}, words ?? `${title} (${packs[place.pack].fixed})`);
    const link = Object.assign(element("a", {class: "place", href: this.address(place), title}, words ?? title), {place});
    link.onclick = event => {
      if (this.folder(place.pack)) return;
      event.preventDefault();
      byId("settings").open = true;
      byId(`folder-${place.pack}`).focus();
    };
    return link;
  },
};

// The colon of a Windows drive stays as it is.
const encodePath = path => path.split("/").map(encodeURIComponent).join("/").replace(/^(\/[a-z])%3A/i, "$1:");

byId("editor").append(...Object.keys(EDITORS).map(name => new Option(name, name, false, name === editor.name)));
byId("editor").onchange = event => editor.remember("editor", event.target.value);
for (const pack of Object.keys(packs).filter(it => !packs[it].fixed)) {
  const field = element("input", {id: `folder-${pack}`, value: editor.folder(pack), placeholder: "Paste its full path, to open its files"});
  field.oninput = () => editor.remember(editor.folderSetting(pack), field.value.trim().replace(/^"(.*)"$/, "$1"));
  byId("folders").append(element("label", {}, `The folder of ${pack}`, field));
}
