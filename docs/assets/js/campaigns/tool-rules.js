// A tool link with arguments is exact: the book plus its own options. Everything else takes the reader's campaign.
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { siteUrl } from "../site.js";
import { toolAddress } from "../tools/links.js";
import { activeCampaign, activeOptions } from "./active.js";

export const isOption = (name) => name.startsWith("opt.");

export const optionsIn = (values) => Object.fromEntries([...values].filter(([name]) => isOption(name)));

/** Arguments that have these `options` in place of their own. */
export const withOptions = (values, options) => ({ ...Object.fromEntries([...values].filter(([name]) => !isOption(name))), ...options });

/** `values` over the campaign's options. */
export const inCampaign = (values) => new Map([...values, ...Object.entries(activeOptions()).filter(([name]) => !values.has(name))]);

/** Has a link to a tool take the campaign along. Links in a result, such as a past roll, are exact already. */
export function carryCampaign({ target }) {
  const link = target.closest("a[href]");
  if (!link?.search || !link.href.startsWith(siteUrl("tools/")) || link.closest(".tool, [data-exact]")) return;
  if (!activeCampaign() && !link.dataset.plain) return;
  link.dataset.plain ??= link.href;
  const plain = new URL(link.dataset.plain);
  const added = Object.entries(activeOptions()).filter(([name]) => !plain.searchParams.has(name));
  link.href = toolAddress(plain.origin + plain.pathname, [...plain.searchParams, ...added]) + plain.hash;
}

export function differsFromCampaign(options) {
  const own = activeOptions();
  return Object.keys({ ...own, ...options }).some((name) => own[name] !== options[name]);
}

/**
 * A shared result names only the options that shaped it. Whether the reader's campaign has those and more,
 * and the rest change nothing in it: then it is their campaign's result too.
 */
export async function isSameInCampaign(tool, { args, view }) {
  const [linked, own] = [optionsIn(Object.entries(args)), activeOptions()];
  if (!view || !differsFromCampaign(linked) || Object.keys(linked).some((name) => linked[name] !== own[name])) return false;
  const theirs = (await callCore("form", { tool, args: { ...args, ...view.rolled, ...own } })).view;
  const gist = ({ answer, values, steps, notes }) => JSON.stringify([answer, values, steps, notes]);
  return theirs !== null && gist(theirs) === gist(view);
}

/** Says that a result with these `options` is not the reader's campaign's, and offers to make it so. */
export function differenceNotice(options, adopt) {
  const campaign = activeCampaign();
  const sentence = !campaign
    ? "This result uses campaign rules that differ from the book."
    : `This result uses ${Object.keys(options).length ? "other" : "the book's"} rules, not those of ${campaign.name}.`;
  const button = element("button", { type: "button", class: "button", onclick: adopt }, campaign ? "Use my campaign" : "Use the book");
  return element("div", { class: "campaign-differs" }, element("p", {}, sentence), button);
}
