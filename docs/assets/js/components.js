// An element with data-component="NAME" is brought to life by `mount(element, signal)` in components/NAME.js.
// The signal aborts when the reader leaves the page.
import { element } from "./dom.js";
import { rescueLostFocus } from "./focus.js";
import { checkFiles } from "./offline.js";
import { noteError } from "./problems.js";

/** A browser does not try a failed module twice, so only a reload helps. */
function sayNotLoaded(place, error) {
  noteError(error);
  checkFiles();
  const advice = "Part of this page did not load. Reload it when you have a signal. What you have saved is untouched.";
  const reload = element("button", { type: "button", class: "button", onclick: () => location.reload() }, "Reload");
  place.before(element("div", { class: "card problem-notice", role: "alert" }, element("p", {}, advice), reload));
}

export function mountComponents(container, signal) {
  rescueLostFocus(signal);
  const mounts = [...container.querySelectorAll("[data-component]")].map(async (place) => {
    const component = await import(`./components/${place.dataset.component}.js`).catch((error) => sayNotLoaded(place, error));
    if (component && !signal.aborted) await component.mount(place, signal);
  });
  return Promise.all(mounts);
}
