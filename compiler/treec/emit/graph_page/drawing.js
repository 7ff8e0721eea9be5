// Draws what is in the window, and nothing else. Boxes become elements only when they are large enough to read.
const READABLE = .3, DETAILED = .62;

const overlaps = (a, b, margin = 0) =>
  a.x - margin < b.x + b.width && b.x < a.x + a.width + margin && a.y - margin < b.y + b.height && b.y < a.y + a.height + margin;

// An arrow between two frames that only passes through the window would tell nothing.
const isInSight = ({from, to, bounds, isFar}, view) => (isFar ? [from, to] : [bounds]).some(it => overlaps(it, view, CELL.height));

const drawing = {
  scene: wholeMap, selected: null, found: new Set(),
  lit: null, elements: new Map(), thumbnail: null, isDue: false,

  show(changes) {
    Object.assign(this, changes);
    const it = this.selected, dims = it && this.scene === wholeMap;
    this.lit = dims ? new Set([it, ...it.before.map(link => link.source), ...it.after.map(link => link.target)]) : null;
    this.thumbnail = null;
    this.elements.clear();
    byId("boxes").replaceChildren();
    this.request();
  },

  // The style sheet alone says how things look, and the legend is its sample of each arrow.
  readStyle() {
    const colour = name => {
      byId("lines").style.color = `var(--${name})`;
      return getComputedStyle(byId("lines")).color;
    };
    this.colours = Object.fromEntries(["quiet", "rule", "card", "bad", "warn", "accent", "ink"].map(name => [name, colour(name)]));
    this.pens = new Map([...document.querySelectorAll("#legend li")].map((item, index) => {
      const {stroke, strokeWidth, strokeDasharray} = getComputedStyle(item.querySelector("path"));
      const dashes = (strokeDasharray.match(/[\d.]+/g) ?? []).map(Number);
      return [item.dataset.kind, {stroke, width: parseFloat(strokeWidth), dashes, offset: [0, -8, 8, -14, 14, 4, -4, 18, 0][index]}];
    }));
    this.show({});
  },

  request() {
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  },

  draw() {
    this.isDue = false;
    const {view, scale} = camera, canvas = byId("lines"), pen = canvas.getContext("2d"), zoom = scale * devicePixelRatio;
    const [width, height] = [camera.width, camera.height].map(it => Math.round(it * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    pen.reset();
    pen.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
    const boxes = [...this.scene.boxes.values()].filter(box => overlaps(box, view));
    const frames = this.scene.frames.filter(frame => overlaps(frame, view, CELL.height));
    [pen.strokeStyle, pen.lineWidth] = [this.colours.rule, 1 / scale];
    for (const {x, y, width, height} of frames) pen.strokeRect(x, y, width, height);
    this.drawArrows(pen, this.scene.arrows.filter(arrow => isInSight(arrow, view)), scale);
    if (scale < READABLE) this.drawBlocks(pen, boxes, scale);
    this.placeBoxes(scale < READABLE ? [] : boxes, view, scale);
    this.nameFrames(frames, view, scale);
    this.drawOverview(view);
    byId("scale").value = `${Math.max(1, Math.round(scale * 100))}%`;
  },

  drawArrows(pen, arrows, scale) {
    const isOwn = arrow => arrow.from.node === this.selected || arrow.to.node === this.selected;
    // From afar, thousands of arrows would be slow to draw and would hide the boxes.
    const isCrowded = arrows.length > 1500;
    for (const arrow of isCrowded ? arrows.filter(isOwn) : arrows) {
      const {stroke, width, dashes, offset} = this.pens.get(arrow.kind), {from, to} = arrow;
      pen.globalAlpha = isOwn(arrow) ? 1 : this.lit ? .1 : arrow.isFar ? .16 : .85;
      pen.strokeStyle = pen.fillStyle = stroke;
      pen.lineWidth = Math.max(width, (isOwn(arrow) ? 1.2 : .6) / scale);
      pen.setLineDash(scale < READABLE || arrow.bounds.width + arrow.bounds.height > 20_000 ? [] : dashes);
      const middle = BOX.height / 2 + offset, gap = CELL.width - BOX.width;
      const [x, y] = [from.x + BOX.width, from.y + middle];
      const [endX, endY] = [to.x - 7, to.y + middle];
      pen.beginPath();
      pen.moveTo(x, y);
      if (arrow.isFar || to.x - from.x === CELL.width) {
        const reach = Math.max(gap / 2, Math.min(300, Math.abs(endX - x) / 2));
        pen.bezierCurveTo(x + reach, y, endX - reach, endY, endX, endY);
      } else {
        const lane = to.y + BOX.height / 2 + (from.y < to.y ? -1 : 1) * CELL.height / 2 + offset / 4, bend = gap * .55;
        const isBack = to.x <= from.x, [laneStart, laneEnd] = isBack ? [x, to.x] : [x + gap, to.x - gap];
        pen.bezierCurveTo(x + bend, y, isBack ? x + bend : laneStart - bend, lane, laneStart, lane);
        pen.lineTo(laneEnd, lane);
        pen.bezierCurveTo(laneEnd + (isBack ? -bend : bend), lane, to.x - bend, endY, endX, endY);
      }
      pen.stroke();
      if (scale < READABLE) continue;
      pen.beginPath();
      if (arrow.kind === "blocks" || arrow.kind === "closes") pen.rect(endX, endY - 6, 3, 12);
      else for (const [right, down] of [[-2, -4.5], [7, 0], [-2, 4.5]]) pen.lineTo(endX + right, endY + down);
      pen.fill();
    }
    pen.globalAlpha = 1;
  },

  drawBlocks(pen, boxes, scale) {
    const {colours} = this;
    for (const {node, x, y, width, height} of boxes) {
      const isSought = node === this.selected || this.found.has(node), mark = node.marks.map(it => MARKS[it][1]).find(Boolean);
      const grown = isSought || mark ? Math.max(0, 4 / scale - height) / 2 : 0;
      pen.fillStyle = node === this.selected ? colours.accent : isSought ? colours.ink : colours[mark ?? "quiet"];
      pen.globalAlpha = isSought || this.lit?.has(node) ? 1 : this.lit || this.found.size ? .25 : mark ? 1 : .55;
      pen.fillRect(x - grown, y - grown, width + 2 * grown, height + 2 * grown);
    }
    pen.globalAlpha = 1;
  },

  placeBoxes(boxes, view, scale) {
    const layer = byId("boxes"), wanted = new Set(boxes);
    layer.style.transform = `scale(${scale}) translate(${-view.x}px, ${-view.y}px)`;
    layer.classList.toggle("distant", scale < DETAILED);
    for (const [box, made] of this.elements) {
      if (wanted.has(box)) continue;
      made.remove();
      this.elements.delete(box);
    }
    for (const box of boxes.filter(it => !this.elements.has(it))) this.elements.set(box, layer.appendChild(this.elementOf(box)));
  },

  elementOf({node, x, y, width, height}) {
    const note = [...node.marks.map(it => MARKS[it][0]), node.places.length ? node.id : kindName(node)].join(" · ");
    const made = linkTo(node, element("b", {}, node.title), element("small", {}, note));
    // The keyboard reaches every node by the lists, and would be lost among hundreds of boxes.
    Object.assign(made, {title: `${node.title}\n${note}`, tabIndex: -1, draggable: false});
    made.classList.add("box", ...node.marks);
    made.classList.toggle("other", node.kind !== "event");
    made.classList.toggle("found", this.found.has(node));
    made.classList.toggle("faint", this.lit?.has(node) === false);
    if (node === this.selected) made.setAttribute("aria-current", "true");
    made.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    return made;
  },

  nameFrames(frames, view, scale) {
    byId("frames").replaceChildren(...(scale < .08 ? [] : frames).map(({name, x, y, width}) => {
      const isRoomy = width * scale > name.length * 7;
      const made = element("span", {}, isRoomy ? name : name.replace(/^.*\/|\.ya?ml$/g, ""));
      made.style.cssText = `left: ${(x - view.x) * scale}px; top: ${(y - view.y) * scale}px; width: ${width * scale}px`;
      return made;
    }));
  },

  // The scale and offset at which the whole scene fits the overview.
  get overviewFit() {
    const {width, height} = byId("overview"), {bounds} = this.scene;
    const scale = Math.min((width - 16) / bounds.width, (height - 16) / bounds.height);
    return {scale, left: width / 2 - (bounds.x + bounds.width / 2) * scale, top: height / 2 - (bounds.y + bounds.height / 2) * scale};
  },

  drawOverview(view) {
    const canvas = byId("overview"), pen = canvas.getContext("2d"), {bounds} = this.scene, {scale, left, top} = this.overviewFit;
    canvas.hidden = view.x <= bounds.x && view.y <= bounds.y &&
      view.x + view.width >= bounds.x + bounds.width && view.y + view.height >= bounds.y + bounds.height;
    if (canvas.hidden) return;
    if (!this.thumbnail) {
      this.thumbnail = new OffscreenCanvas(canvas.width, canvas.height);
      const small = this.thumbnail.getContext("2d");
      small.setTransform(scale, 0, 0, scale, left, top);
      this.drawBlocks(small, this.scene.boxes.values(), scale);
    }
    pen.reset();
    pen.drawImage(this.thumbnail, 0, 0);
    [pen.strokeStyle, pen.lineWidth] = [this.colours.accent, 3];
    pen.strokeRect(left + view.x * scale, top + view.y * scale, view.width * scale, view.height * scale);
  },
};

drawing.readStyle();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawing.readStyle());
camera.onmove = () => drawing.request();
new ResizeObserver(() => (camera.measure(), drawing.request())).observe(map);
