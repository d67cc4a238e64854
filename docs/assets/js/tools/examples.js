// Works a page's examples again under a campaign's options, with the same arguments and dice.
import { callCore } from "../core.js";
import { readQuery } from "./links.js";
import { whenNear } from "./screen.js";

/** `label` is reworded once the core has answered. If the example cannot be worked in this campaign, it stays as it is. */
export async function reworkExample(example, label, options, signal) {
  const link = new URL(example.querySelector("a.button").href);
  const args = { ...options, ...Object.fromEntries(readQuery(link.search)) };
  await whenNear(example, signal);
  const { view } = await callCore("form", { tool: link.pathname.split("/").at(-2), args });
  if (!view || Object.keys(view.rolled).length) return;
  const answer = example.querySelector(".answer").textContent;
  if (view.answer === answer) {
    label.textContent = "The same answer in your campaign";
    return;
  }
  label.textContent = "By the book";
  return view.answer;
}
