// The log of awards and spending.
import { html, useState } from "../../preact.js";
import { SignKey } from "../../sign-key.js";
import { newId } from "../../store/documents.js";
import { Fault, report } from "../../widgets/faults.js";
import { RuleLink } from "../../widgets/rule-link.js";
import { Panel } from "./fields.js";

const KINDS = { award: "Awarded", spent: "Spent" };

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const Points = ({ points }) => html`<label>
  <span class="power-label">Points</span><input name="points" aria-label="Points" inputmode="numeric" autocomplete="off" defaultValue=${points} /><${SignKey} label="the number" />
</label>`;

function LineForm({ session, line, onClose }) {
  const [error, setError] = useState();
  const [opened] = useState(line);

  async function save(event) {
    event.preventDefault();
    try {
      await session.edit({ do: "log_experience", id: line.id, ...Object.fromEntries(new FormData(event.target)) });
      onClose();
    } catch (failure) {
      setError(failure.message);
    }
  }
  return html`<form class="builder-inset builder-log" aria-label="Change this line" onSubmit=${save}>
    <${Points} points=${opened.points} />
    <label><span class="power-label">What for</span><input name="note" autocomplete="off" defaultValue=${opened.note} /></label>
    <div class="builder-pair">
      <label class="builder-field"><span class="power-label">Kind</span><select name="kind">
        ${Object.entries(KINDS).map(([kind, name]) => html`<option value=${kind} defaultSelected=${kind === opened.kind}>${name}</option>`)}
      </select></label>
      <label class="builder-field"><span class="power-label">Date</span><input name="date" autocomplete="off" defaultValue=${opened.date} /></label>
    </div>
    <${Fault} message=${error} />
    <div class="builder-either"><button class="button">Save</button><button type="button" class="button" onClick=${onClose}>Cancel</button></div>
  </form>`;
}

export function Experience({ session }) {
  const { view, readOnly } = session;
  const [error, setError] = useState();
  const [changing, setChanging] = useState();
  const log = view.experience;

  async function record(event) {
    event.preventDefault();
    const form = event.target;
    const { points, note } = Object.fromEntries(new FormData(form));
    try {
      form.reset();
      setError();
      await session.edit({ do: "log_experience", id: newId(), kind: event.submitter.value, date: today(), points, note });
    } catch (failure) {
      form.elements.points.value ||= points;
      form.elements.note.value ||= note;
      setError(failure.message);
    }
  }
  const words = (kind, note, date) => html`${note} <small>${[KINDS[kind], date].filter(Boolean).join(" · ")}</small>`;
  const line = ({ id, points, kind, note, date }) => html`<li key=${id} class="entry">
    <b class="entry-points">${kind === "award" && points > 0 && "+"}${points}</b>
    ${readOnly
      ? html`<div class="entry-words">${words(kind, note, date)}</div>`
      : html`<button type="button" class="entry-words" aria-expanded=${id === changing} onClick=${() => setChanging(id === changing ? undefined : id)}>${words(kind, note, date)}</button>`}
    ${!readOnly && html`<button
      type="button" class="icon-button" data-icon="close" aria-label="Remove ${note || points} from the log"
      onClick=${() => session.edit({ do: "remove_experience", id }).catch(report)}
    />`}
    ${!readOnly && id === changing && html`<${LineForm} session=${session} line=${{ id, points, kind, note, date }} onClose=${() => setChanging()} />`}
  </li>`;
  if (readOnly && !log.length) return null;
  return html`<${Panel} id="experience" title="Experience" total=${log.length ? `${view.totals.experience_left} unspent of ${view.totals.experience}` : undefined}>
    ${log.length > 0 && html`<ul class="entries">${log.map(line)}</ul>`}
    ${!readOnly && html`<form class="builder-inset builder-log" onSubmit=${record}>
      <${Points} />
      <label><span class="power-label">What for</span><input name="note" autocomplete="off" /></label>
      <${Fault} message=${error} />
      <div class="builder-either"><button class="button" value="award">Log an award</button><button class="button" value="spent">Log spending</button></div>
      <small class="muted">An award adds to your points. Spending is only a record: buy the ability on the sheet.</small>
    </form>`}
    <p class="builder-links"><${RuleLink} rule="experience" /></p>
  <//>`;
}
