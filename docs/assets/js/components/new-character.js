import { activeCampaign } from "../campaigns/active.js";
import { begin } from "../characters/starting/begin.js";
import { recallDraft } from "../characters/starting/drafts.js";
import { element } from "../dom.js";
import { navigate } from "../navigation.js";

export function mount(page, signal) {
  const trouble = element("p", { class: "tool-error", role: "alert" });

  async function start(button, method, args) {
    button.disabled = true;
    trouble.remove();
    try {
      const address = await begin(method, args);
      if (!signal.aborted) await navigate(address);
    } catch (error) {
      trouble.textContent = error.message;
      button.after(trouble);
    } finally {
      button.disabled = false;
    }
  }

  for (const link of page.querySelectorAll("[data-archetype]")) {
    link.querySelector(".badge").hidden = !recallDraft(link.dataset.archetype);
  }
  for (const button of page.querySelectorAll("[data-ready-made]")) {
    button.onclick = () => start(button, "ready_made", { which: button.dataset.readyMade });
  }
  const form = page.querySelector("form");
  if (activeCampaign()) {
    form.elements.type.prepend(element("option", { value: "" }, "As the campaign says"));
    form.elements.type.value = "";
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    start(form.querySelector("button"), "new_sheet", Object.fromEntries(new FormData(form)));
  };
  for (const button of page.querySelectorAll("button")) button.disabled = false;
}
