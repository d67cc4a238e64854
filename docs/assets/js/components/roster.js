import { Roster } from "../characters/roster/roster.js";
import { html } from "../preact.js";
import { show } from "../widgets/show.js";

export const mount = (place, signal) => show(html`<${Roster} signal=${signal} />`, place, signal);
