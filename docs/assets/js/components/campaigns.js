import { Campaigns } from "../campaigns/list.js";
import { html } from "../preact.js";
import { show } from "../widgets/show.js";

export const mount = (place, signal) => show(html`<${Campaigns} signal=${signal} />`, place, signal);
