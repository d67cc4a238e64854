// The core's `Offer`s: a button each, which opens a form if the offer has fields.
import { html, useState } from "../preact.js";
import { RuleLink } from "../widgets/rule-link.js";
import { Fields, valuesOf } from "./fields.js";
import { Fault, openPanel, report, useAttempt } from "./panel.js";

const GROUPS = { phase: "This Phase", defend: "Defend", state: "State", powers: "Powers", gm: "GM" };

function OfferForm({ session, offer, close }) {
  const [values, setValues] = useState({});
  const [{ busy, fault }, attempt] = useAttempt();
  function submit(event) {
    event.preventDefault();
    attempt(async () => {
      const done = await session.act({ ...offer.action, ...valuesOf(offer.fields, values) });
      if (done) close(done);
    });
  }
  return html`<form onSubmit=${submit}>
    <${Fields} fields=${offer.fields} ...${{ values, setValues }} />
    <p class="fight-rule">The rule: <${RuleLink} rule=${offer.rule} /></p>
    <${Fault} message=${fault} />
    <div class="fight-go"><button class="button primary" disabled=${busy}>Do it</button></div>
  </form>`;
}

/** Resolves to the event, or to nothing if it was not done. */
export const takeOffer = (session, offer) =>
  offer.fields?.length ? openPanel(offer.label, OfferForm, { session, offer }) : session.act(offer.action).catch(report);

export function OfferButton({ session, offer, onDone, ...attributes }) {
  const take = async () => (await takeOffer(session, offer)) && onDone?.(offer);
  return html`<button type="button" class="button" data-form=${offer.fields?.length > 0} onClick=${take} ...${attributes}>${offer.label}</button>`;
}

/** Offers under the headings of their groups. `onDone(offer)` follows one that was carried out. */
export function Offers({ session, offers = [], onDone }) {
  const groups = [...new Set([...Object.keys(GROUPS), ...offers.map((offer) => offer.group)])];
  return groups.map((group) => {
    const some = offers.filter((offer) => offer.group === group);
    return some.length > 0 && html`<section key=${group} class="fight-offers">
      <h3 class="label">${GROUPS[group] ?? group}</h3>
      <div class="buttons">${some.map((offer) => html`<${OfferButton} ...${{ session, offer, onDone }} />`)}</div>
    </section>`;
  });
}
