// The site's one way to Preact. Write markup as html`<p>${text}</p>`: what is put in stays text.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { createPortal, render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact-hooks.js";

export const html = htm.bind(h);
