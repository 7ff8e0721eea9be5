// Links within a page. Each changes its own keys of the address, and `at` names the element to go to.
{
  function reveal() {
    const target = document.getElementById(address.get("at"));
    if (!target) return;
    if (target.closest("[hidden]")) address.replace({q: ""});
    target.closest("details")?.setAttribute("open", "");
    // A section's heading stays in view, so it cannot say where the section starts.
    const focused = target.querySelector(":scope > h2") ?? target;
    focused.tabIndex = -1;
    focused.focus({preventScroll: true});
    target.scrollIntoView();
  }

  addEventListener("click", event => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const changes = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
    address.go(changes);
    if (changes.at) reveal();
  });

  // Back and Reload return to where the reader had scrolled, so only an address that is new is followed.
  const arrive = () => {
    if (history.state === null) reveal();
    history.replaceState("visited", "");
  };
  addEventListener("hashchange", arrive);
  arrive();
}
