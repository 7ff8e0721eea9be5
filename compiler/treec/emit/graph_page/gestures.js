// Moves the camera by mouse, touch and keys.
{
  const STEP = 1.4, SLOP = 5, pointers = new Map();
  let travelled = 0;
  const inMap = ({clientX, clientY}) => {
    const {left, top} = map.getBoundingClientRect();
    return {x: clientX - left, y: clientY - top};
  };

  map.addEventListener("pointerdown", event => {
    if (event.button !== 0) return;
    if (!pointers.size) travelled = 0;
    pointers.set(event.pointerId, inMap(event));
  });
  addEventListener("pointermove", event => {
    const was = pointers.get(event.pointerId);
    if (!was) return;
    const now = inMap(event), other = [...pointers.values()].find(it => it !== was);
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    pointers.set(event.pointerId, now);
    travelled += apart(was, now);
    if (travelled > SLOP) {
      // The box under the pointer may leave the page in the course of the drag.
      map.setPointerCapture(event.pointerId);
      map.classList.add("dragged");
    }
    if (other) camera.zoomBy((apart(now, other) || 1) / (apart(was, other) || 1), (was.x + other.x) / 2, (was.y + other.y) / 2);
    camera.panBy((was.x - now.x) / pointers.size, (was.y - now.y) / pointers.size);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, event => {
      pointers.delete(event.pointerId);
      map.classList.remove("dragged");
    });
  }

  // The end of a drag is no click. A box too small to be an element can be clicked all the same.
  map.addEventListener("click", event => {
    if (travelled > SLOP && event.detail) return event.preventDefault();
    if (event.target.closest("a")) return;
    const {x, y} = inMap(event), {view, scale} = camera;
    const point = {x: view.x + x / scale, y: view.y + y / scale, width: 0, height: 0};
    const box = [...drawing.scene.boxes.values()].find(it => overlaps(it, point));
    if (box) address.go({at: box.node.id});
  });

  map.addEventListener("wheel", event => {
    event.preventDefault();
    // A touchpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const {x, y} = inMap(event), pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    camera.panBy(event.deltaX, 0);
    camera.zoomBy(STEP ** -Math.max(-1, Math.min(1, pixels / 150)), x, y);
  }, {passive: false});

  const pans = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
  const buttons = {"+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit"};
  addEventListener("keydown", event => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
    if (event.key in buttons) byId(buttons[event.key]).click();
    else if (event.key in pans && !event.target.closest("aside")) camera.panBy(...pans[event.key].map(it => it * (event.shiftKey ? 400 : 80)));
    else return;
    event.preventDefault();
  });
  byId("zoom-in").onclick = () => camera.zoomBy(STEP);
  byId("zoom-out").onclick = () => camera.zoomBy(1 / STEP);
  byId("fit").onclick = () => camera.fit();

  const overview = byId("overview");
  overview.onpointerdown = overview.onpointermove = event => {
    if (event.type === "pointerdown") overview.setPointerCapture(event.pointerId);
    if (!overview.hasPointerCapture(event.pointerId)) return;
    const {scale, left, top} = drawing.overviewFit, pixels = overview.width / overview.clientWidth;
    camera.moveTo({x: (event.offsetX * pixels - left) / scale, y: (event.offsetY * pixels - top) / scale});
  };
}
