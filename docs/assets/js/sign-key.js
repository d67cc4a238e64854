import { negated } from "./keyboard.js";
import { html } from "./preact.js";

function changeSign(event) {
  event.preventDefault();
  const input = event.currentTarget.parentElement.querySelector("input");
  input.value = negated(input.value);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Goes after a box whose number can be negative. On a touch screen it shows while that box has the focus. */
export const SignKey = ({ label }) => html`<button type="button" class="sign-key" tabindex="-1" aria-label="Change the sign of ${label}"
  onMouseDown=${(event) => event.preventDefault()} onClick=${changeSign}>±</button>`;
