import { html, useRef } from "../preact.js";

export function FileButton({ label = "Open a file", onFile }) {
  const picker = useRef();
  function take({ target }) {
    const [file] = target.files;
    // Lets the same file be picked again.
    target.value = "";
    if (file) onFile(file);
  }
  return html`
    <button type="button" class="button" onClick=${() => picker.current.click()}>${label}</button>
    <input ref=${picker} type="file" hidden onChange=${take} />`;
}
