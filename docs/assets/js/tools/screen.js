// Where a calculator stands on the screen.

/** Resolves once the page has painted and `target` is near the viewport. */
export function whenNear(target, signal) {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve));
      },
      { rootMargin: "300px" },
    );
    observer.observe(target);
    signal.addEventListener("abort", () => observer.disconnect());
  });
}

/** Keeps `--keyboard` at the height that a phone's keyboard covers, which sticky positioning does not know of. */
export function followKeyboard(target, signal) {
  const measure = () => {
    const covered = visualViewport.scale > 1.01 ? 0 : innerHeight - visualViewport.height - visualViewport.offsetTop;
    target.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  };
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, measure, { signal });
}
