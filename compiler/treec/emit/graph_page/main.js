// Shows what the address says: `at` is the selected node, and `view` how much is drawn around it.
{
  let shown = null, placeOnTheMap = null;

  function showSelection(id, view) {
    const node = nodesById.get(id) ?? null, wasInPanel = byId("selection").contains(document.activeElement);
    if (shown !== null && !drawing.selected) placeOnTheMap = {x: camera.x, y: camera.y, scale: camera.scale};
    const scene = node && view !== "map" ? neighbourhood(node, view === "wide" ? 2 : 1) : wholeMap;
    drawing.show({scene, selected: node});
    camera.limits = scene.bounds;
    if (drawing.lit) camera.fit(boundsOf([...drawing.lit].map(it => scene.boxes.get(it))));
    else if (!node && placeOnTheMap) camera.moveTo(placeOnTheMap);
    else camera.fit();
    panel.show(node, id);
    if (wasInPanel) byId("details").focus();
    for (const button of byId("views").children) {
      button.setAttribute("aria-pressed", button.dataset.view === (node ? view : "map"));
      button.disabled = !node && button.dataset.view !== "map";
    }
  }

  address.watch(() => {
    const id = address.get("at"), view = address.get("view");
    matches.update();
    if (shown !== `${view} ${id}`) showSelection(id, view);
    shown = `${view} ${id}`;
    matches.mark(drawing.selected);
  });

  addEventListener("click", event => {
    const link = event.target.closest("a[data-at]");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    address.go({at: link.dataset.at});
  });
  addEventListener("keydown", event => {
    if (event.key === "Escape" && !(event.target === search.box && search.box.value)) address.go({at: ""});
  });
  for (const button of byId("views").children) button.onclick = () => drawing.selected && address.go({view: button.dataset.view});
}
