import { ImportPage } from "../characters/importing/page.js";
import { html } from "../preact.js";
import { show } from "../widgets/show.js";

export const mount = (place, signal) => show(html`<${ImportPage} signal=${signal} />`, place, signal);
