// The texts that run out of the window, are clipped, or lie over one another.
selector => {
  const root = document.querySelector(selector), boxes = [], faults = [];
  const edge = root === document.body ? innerWidth : root.getBoundingClientRect().right;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !text.parentElement.checkVisibility()) continue;
    range.selectNodeContents(text);
    const holder = text.parentElement.closest("td, th, .card, body").getBoundingClientRect();
    for (const box of range.getClientRects()) {
      if (box.width < 1) continue;
      if (box.left < 0 || box.right > Math.min(edge, holder.right + 6)) faults.push(`cut off: ${text.data}`);
      boxes.push([box, text]);
    }
  }
  boxes.sort(([a], [b]) => a.top - b.top);
  for (const [index, [a, one]] of boxes.entries()) {
    for (let next = index + 1; next < boxes.length && boxes[next][0].top < a.bottom - 3; next++) {
      const [b, other] = boxes[next];
      if (one !== other && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1) faults.push(`${one.data} under ${other.data}`);
    }
  }
  const scroller = root === document.body ? document.documentElement : root;
  if (scroller.scrollWidth > scroller.clientWidth) faults.push("it scrolls sideways");
  return faults.slice(0, 8);
}
