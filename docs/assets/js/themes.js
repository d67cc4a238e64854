// Light, dark, or whichever the system uses. `theme.js` applies the stored choice before the first paint.
import { remember } from "./stored.js";

export const currentTheme = () => document.documentElement.dataset.theme ?? "system";

export function chooseTheme(theme) {
  document.documentElement.dataset.theme = theme;
  remember("theme", theme);
  dispatchEvent(new Event("themechange"));
}

/** Flipping back to the system's theme follows the system again. */
export function flipTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const opposite = system === "dark" ? "light" : "dark";
  chooseTheme(currentTheme() === opposite ? "system" : opposite);
}
