// Runs any tool's form: sends what it holds to the core, and shows the answer.
import { activeCampaign, onCampaignChange } from "../campaigns/active.js";
import { differenceNotice, differsFromCampaign, inCampaign, isOption, isSameInCampaign, optionsIn, withOptions } from "../campaigns/tool-rules.js";
import { callCore } from "../core.js";
import { element } from "../dom.js";
import { ruleIndex } from "../site.js";
import { Draft } from "../tools/draft.js";
import { Form } from "../tools/form.js";
import { recordRoll, showHistory } from "../tools/history.js";
import { exactUrl, readQuery, toolUrl } from "../tools/links.js";
import { renderDetail, renderFailure, renderLead, renderStarting } from "../tools/result.js";
import { whenNear } from "../tools/screen.js";

class Calculator {
  #changes = 0;
  #running = false;

  constructor(root, signal) {
    this.signal = signal;
    this.tool = root.dataset;
    this.path = location.pathname;
    this.ownsPage = !("embedded" in this.tool);
    [this.output, this.lead, this.detail] = ["output", "lead", "detail"].map((name) => root.querySelector(`.tool-${name}`));
    this.form = new Form(root.querySelector("form"), (name, value) => this.#edit(name, value));
    const link = this.ownsPage && location.search;
    this.draft = new Draft(link ? readQuery(link) : inCampaign(readQuery(this.tool.start)), this.form.rolledFor);
    this.mayDiffer = Boolean(link);
    onCampaignChange(() => this.#compareAgain(), signal);
    for (const [name, value] of this.form.entered) this.draft.edit(name, value);
    this.notices = element("div", { role: "status" });
    this.difference = element("div", { role: "status" });
    root.prepend(this.notices, this.difference);
    if (this.draft.rolledFor.size || this.tool.rollButton) this.#addRolling();
    root.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
    root.querySelector("form").addEventListener("keydown", (event) => this.#enter(event));
    for (const button of root.querySelectorAll("[data-preset]")) button.addEventListener("click", () => this.#preset(button));
    this.lead.addEventListener("click", (event) => event.target.closest("dl") && this.detail.scrollIntoView());
    this.form.show(this.draft, true);
    this.lead.replaceChildren(renderStarting());
  }

  #addRolling() {
    this.rollButton = element("button", { type: "button", class: "button primary", onclick: () => this.#roll() }, "Roll");
    this.lead.after(this.rollButton);
    if (!this.ownsPage) return;
    this.history = this.output.appendChild(element("section", { class: "tool-history" }));
    showHistory(this.history);
  }

  #edit(name, value) {
    this.draft.edit(name, value);
    this.form.show(this.draft);
    this.update();
  }

  #compareAgain() {
    this.mayDiffer = true;
    this.#compare();
  }

  /** Options ticked here are the reader's own doing, so only a link or a change of campaign raises the notice. */
  #compare() {
    const options = optionsIn(this.draft.values);
    this.mayDiffer &&= differsFromCampaign(options);
    this.difference.replaceChildren(this.mayDiffer ? differenceNotice(options, () => this.#adoptCampaign()) : "");
  }

  #adoptCampaign() {
    const { draft } = this;
    const own = inCampaign(new Map());
    for (const name of new Set([...draft.values.keys(), ...own.keys()].filter(isOption))) {
      if (draft.values.get(name) !== own.get(name)) draft.edit(name, own.get(name) ?? "");
    }
    this.form.show(draft);
    this.update();
  }

  #enter(event) {
    if (event.key !== "Enter" || !event.target.matches("input:not([type])")) return;
    this.pressedEnter = true;
    this.update();
  }

  #preset(button) {
    this.draft.restart(readQuery(button.dataset.preset));
    this.#roll();
  }

  #roll() {
    this.draft.roll(this.tool.rollButton);
    this.form.show(this.draft);
    this.rolledByHand = true;
    this.update();
  }

  /** One call is out at a time, and a reply to anything but the latest change is dropped. */
  async update() {
    this.#changes++;
    this.output.ariaBusy = "true";
    if (this.#running) return;
    this.#running = true;
    try {
      while (!(await this.#answer()));
    } catch (error) {
      this.detail.replaceChildren();
      this.lead.replaceChildren(renderFailure(error, () => this.#retry()));
    }
    this.#running = false;
    this.output.ariaBusy = null;
  }

  #retry() {
    this.lead.replaceChildren(renderStarting());
    this.update();
  }

  /** False if the core must be asked again. */
  async #answer() {
    const change = this.#changes;
    const args = Object.fromEntries(this.draft.values);
    const [reply, index] = await Promise.all([callCore("form", { tool: this.tool.tool, args }), ruleIndex()]);
    const fitsCampaign = this.mayDiffer && (await isSameInCampaign(this.tool.tool, reply));
    if (this.signal.aborted) return true;
    if (change !== this.#changes || this.draft.dropFaultyDice(reply.errors)) return false;
    this.form.offer(reply.choices);
    const view = this.draft.accept(reply);
    if (fitsCampaign) this.draft.values = inCampaign(this.draft.values);
    const pressedEnter = this.pressedEnter;
    this.pressedEnter = false;
    if (pressedEnter && this.draft.waiting) {
      this.#roll();
      return false;
    }
    this.#show(reply, view, index);
    // The campaign's other options may add choices, and handoffs carry them.
    return !fitsCampaign;
  }

  #show({ errors, ignored }, view, index) {
    const { draft, form, tool } = this;
    const args = Object.fromEntries(draft.values);
    const url = toolUrl(tool.tool, args);
    // What is sent on has only the options that shaped it, so that its QR code stays easy to scan.
    const replay = view && withOptions(draft.values, view.options);
    const rolled = Object.keys(view?.rolled ?? {}).length > 0;
    this.#compare();
    form.show(draft, !draft.edited && !this.rolledByHand);
    form.showErrors(errors);
    this.notices.append(...ignored.map((message) => element("p", { class: "tool-note warning" }, element("span", { class: "tool-ignored" }, `Left out of this result: ${message}`))));
    // After Back, the address changes a moment before this page goes.
    if (this.ownsPage && location.pathname === this.path) history.replaceState(history.state, "", (activeCampaign() ? exactUrl(url) : url) + location.hash);
    // A calculator that rolls as it scrolls into view has not been asked for a roll worth keeping.
    if (rolled && (this.ownsPage || this.rolledByHand)) recordRoll(tool.tool, replay, view.answer);
    if (rolled && this.history) showHistory(this.history);
    if (this.rollButton) this.rollButton.textContent = !draft.hasDice ? "Roll" : draft.waiting ? "Roll the rest" : "Roll again";
    this.output.classList.toggle("just-rolled", rolled);
    if (view) {
      this.lead.replaceChildren(renderLead(view));
      this.detail.replaceChildren(renderDetail(view, index, { title: tool.title, rule: tool.rule, url: exactUrl(toolUrl(tool.tool, replay)) }));
    } else {
      this.lead.replaceChildren(draft.waiting ? element("p", {}, "Ready to roll.") : form.pointTo(...Object.entries(errors)[0]));
      this.detail.replaceChildren();
    }
  }
}

export function mount(root, signal) {
  const calculator = new Calculator(root, signal);
  const start = () => {
    calculator.update();
    calculator.form.addEditors(calculator.draft, signal);
  };
  if (calculator.ownsPage) start();
  else whenNear(root, signal).then(start);
}
