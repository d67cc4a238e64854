/** An SVG element, which `element` cannot make. */
export function shape(tag, attributes, ...children) {
  const built = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) built.setAttribute(name, value);
  built.append(...children);
  return built;
}
