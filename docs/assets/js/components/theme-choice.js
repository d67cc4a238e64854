import { element } from "../dom.js";
import { chooseTheme, currentTheme } from "../themes.js";

export function mount(container, signal) {
  const buttons = ["System", "Light", "Dark"].map((name) => {
    const value = name.toLowerCase();
    return element("button", { type: "button", class: "button", value, onclick: () => chooseTheme(value) }, name);
  });
  const paint = () => buttons.forEach((button) => button.setAttribute("aria-pressed", button.value === currentTheme()));
  paint();
  addEventListener("themechange", paint, { signal });
  container.append(element("h2", { class: "divider" }, "Theme"), element("div", { class: "buttons", role: "group", "aria-label": "Theme" }, buttons));
}
