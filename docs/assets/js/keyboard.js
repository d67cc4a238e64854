// A phone's on-screen keyboard: the room that it takes, and the minus that its number pad lacks.

/** While it is up, `--keyboard` is how much of the page's foot it covers and `--visible` is the height left above it. */
export function followKeyboard() {
  const { style } = document.documentElement;
  function measure({ type }) {
    const { scale, height, offsetTop } = visualViewport;
    const isUp = scale < 1.01 && innerHeight - height > 1;
    style.setProperty("--keyboard", isUp ? `${Math.max(0, innerHeight - height - offsetTop)}px` : "");
    style.setProperty("--visible", isUp ? `${height}px` : "");
    // A sheet has just shrunk to fit, which may have hidden the box that is being typed in.
    if (isUp && type === "resize") document.querySelector("dialog :focus")?.scrollIntoView({ block: "nearest" });
  }
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, measure);
}

export const negated = (text) => (/^[-−]/.test(text) ? text.slice(1) : `-${text.replace(/^\+/, "")}`);
