import { Fights } from "../fight/list.js";
import { html } from "../preact.js";
import { show } from "../widgets/show.js";

export const mount = (place, signal) => show(html`<${Fights} signal=${signal} />`, place, signal);
