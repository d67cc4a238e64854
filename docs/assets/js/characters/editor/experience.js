// The log of awards and spending.
import { html, useState } from "../../preact.js";
import { newId } from "../../store/documents.js";
import { RuleLink } from "../rule-link.js";
import { Fault, Panel, report } from "./fields.js";

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function Experience({ session }) {
  const { view, readOnly } = session;
  const [error, setError] = useState();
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
  const line = ({ id, points, kind, note, date }) => html`<li key=${id} class="entry">
    <b class="entry-points">${kind === "award" && points > 0 && "+"}${points}</b>
    <div class="entry-words">${note} <small>${[kind === "award" ? "Awarded" : "Spent", date].filter(Boolean).join(" · ")}</small></div>
    ${!readOnly && html`<button
      type="button" class="icon-button" data-icon="close" aria-label="Remove ${note || points} from the log"
      onClick=${() => session.edit({ do: "remove_experience", id }).catch(report)}
    />`}
  </li>`;
  if (readOnly && !log.length) return null;
  return html`<${Panel} id="experience" title="Experience" total=${log.length ? `${view.totals.experience_left} unspent of ${view.totals.experience}` : undefined}>
    ${log.length > 0 && html`<ul class="entries">${log.map(line)}</ul>`}
    ${!readOnly && html`<form class="builder-inset builder-log" onSubmit=${record}>
      <label><span class="power-label">Points</span><input name="points" inputmode="numeric" autocomplete="off" /></label>
      <label><span class="power-label">What for</span><input name="note" autocomplete="off" /></label>
      <${Fault} message=${error} />
      <div class="builder-either"><button class="button" value="award">Log an award</button><button class="button" value="spent">Log spending</button></div>
      <small class="muted">An award adds to your points. Spending is only a record: buy the ability on the sheet.</small>
    </form>`}
    <p class="builder-links"><${RuleLink} rule="experience" /></p>
  <//>`;
}
