// The buttons of explore's page: one opens the rest of a list, and one copies a command.
addEventListener("click", async event => {
  const button = event.target.closest("button");
  if (button?.dataset.opens) {
    const isOpen = button.ariaExpanded === "true";
    if (isOpen) button.nextElementSibling.remove();
    else button.after(document.getElementById(button.dataset.opens).content.cloneNode(true));
    button.ariaExpanded = String(!isOpen);
  } else if (button?.matches(".copy")) {
    const command = button.previousElementSibling;
    // It is left selected, for a browser that keeps its clipboard from the page.
    getSelection().selectAllChildren(command);
    await navigator.clipboard?.writeText(command.textContent).then(() => (button.textContent = "Copied"), () => {});
    button.addEventListener("blur", () => (button.textContent = "Copy"), {once: true});
  }
});
