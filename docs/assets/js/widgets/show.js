import { render } from "../preact.js";

/** Draws `view` in place of what `place` holds, until `signal` aborts. */
export function show(view, place, signal) {
  place.replaceChildren();
  render(view, place);
  signal.addEventListener("abort", () => render(null, place));
}
