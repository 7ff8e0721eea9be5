// What is drawn: the whole map, or one node's neighbourhood. Boxes stand on a grid, and arrows run in its gutters.
const BOX = {width: 210, height: 46}, CELL = {width: 270, height: 62};

const boxAt = (node, column, row) => ({node, x: column * CELL.width, y: row * CELL.height, ...BOX});

function boundsOf(boxes) {
  let [left, top, right, bottom] = boxes.length ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 1, 1];
  for (const {x, y, width, height} of boxes) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return {x: left, y: top, width: right - left, height: bottom - top};
}

function sceneOf(placed, shownLinks, frames = []) {
  const boxes = new Map(placed.map(box => [box.node, box])), arrows = new Map();
  for (const {source, target, kind} of shownLinks) {
    const from = boxes.get(source), to = boxes.get(target), isFar = frames.length > 0 && source.frame !== target.frame;
    arrows.set(`${source.id} ${target.id} ${kind}`, {from, to, kind, isFar, bounds: boundsOf([from, to])});
  }
  return {boxes, arrows: [...arrows.values()], frames, bounds: boundsOf([...placed, ...frames])};
}

const wholeMap = (() => {
  const placed = nodes.map(node => boxAt(node, node.column, node.row));
  const frames = [...Map.groupBy(placed, box => box.node.frame)].filter(([name]) => name).map(([name, boxes]) => {
    const {x, y, width, height} = boundsOf(boxes);
    return {name, x: x - 18, y: y - 16, width: width + 36, height: height + 32};
  });
  return sceneOf(placed, links, frames);
})();

// What leads to the node stands on its left, and what follows on its right.
function neighbourhood(centre, depth) {
  const placed = [boxAt(centre, 0, 0)], seen = new Set([centre]), shown = [];
  const isCause = new Set(centre.before.filter(it => ["starts", "enables"].includes(it.kind)).map(it => it.source));
  const sides = [
    {list: "after", end: "target", step: 1, column: 0, ring: [centre]},
    {list: "before", end: "source", step: -1, column: 0, ring: [centre]},
  ];
  for (let distance = 1; distance <= depth; distance++) {
    for (const side of sides) {
      const found = side.ring.flatMap(node => node[side.list]);
      for (const link of found) shown.push(link);
      side.ring = [...new Set(found.map(link => link[side.end]))].filter(it => !seen.has(it) && !(side.step > 0 && isCause.has(it)));
      const rows = Math.max(14, Math.ceil(Math.sqrt(side.ring.length * 6)));
      const top = -Math.floor((Math.min(rows, side.ring.length) - 1) / 2);
      side.ring.forEach((node, index) => {
        seen.add(node);
        if (index % rows === 0) side.column += side.step;
        placed.push(boxAt(node, side.column, top + index % rows));
      });
    }
  }
  return sceneOf(placed, shown);
}
