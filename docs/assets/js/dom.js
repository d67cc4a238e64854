/**
 * Builds an element. Children that are strings become text, never markup.
 * An attribute named `onEVENT` adds a listener; one that is false, null or undefined is left out.
 */
export function element(tag, attributes = {}, ...children) {
  const built = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") built.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null && value !== undefined) built.setAttribute(name, value === true ? "" : value);
  }
  built.append(...children.flat().filter((child) => child !== false && child !== null && child !== undefined));
  return built;
}

/** A button that shows only an icon from `03-icons.css`. */
export const iconButton = (icon, label, onclick) =>
  element("button", { type: "button", class: "icon-button", "data-icon": icon, "aria-label": label, title: label, onclick });
