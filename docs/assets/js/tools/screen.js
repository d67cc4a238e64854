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
