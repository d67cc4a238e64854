// Works a page's examples again under a campaign's options, with the same arguments and dice.
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { readQuery } from "../tools/links.js";
import { whenNear } from "../tools/screen.js";

/** The book's working stays. Where the example cannot be worked in this campaign, its label goes on saying so. */
export async function reworkExample(example, options, signal) {
  const label = element("p", { class: "label muted", "data-campaign-added": true }, "Worked without your campaign");
  example.prepend(label);
  const button = example.querySelector("a.button");
  const link = new URL(button.href);
  const args = { ...options, ...Object.fromEntries(readQuery(link.search)) };
  await whenNear(example, signal);
  const { view } = await callCore("form", { tool: link.pathname.split("/").at(-2), args });
  if (!label.isConnected || !view || Object.keys(view.rolled).length) return;
  if (view.answer === example.querySelector(".answer").textContent) label.textContent = "The same answer in your campaign";
  else button.before(element("p", { "data-campaign-added": true, "data-reworked": true }, element("mark", {}, "In your campaign:"), " ", view.answer));
}
