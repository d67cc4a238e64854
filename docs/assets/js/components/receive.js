import { Receive } from "../passing/receive.js";
import { html } from "../preact.js";
import { show } from "../widgets/show.js";

export const mount = (place, signal) => show(html`<${Receive} signal=${signal} />`, place, signal);
