// Tells the style how much of the window the header covers, since it wraps.
{
  const header = document.querySelector("header.top");
  const measure = () => {
    const height = getComputedStyle(header).position === "sticky" ? header.getBoundingClientRect().height : 0;
    document.documentElement.style.setProperty("--header-height", `${Math.floor(height)}px`);
  };
  new ResizeObserver(measure).observe(header);
  addEventListener("resize", measure);
  measure();
}
