// The Receive page: scans, opens a file or takes a pasted link, and shows what came before keeping it.
import { keepAwake } from "../awake.js";
import { html, useLayoutEffect, useRef, useState } from "../preact.js";
import { unpack } from "../store/links.js";
import { FileButton } from "../widgets/file-button.js";
import { useNotice } from "../widgets/notice.js";
import { readArrivingFile, readArrivingLink } from "./arrivals.js";
import { scan } from "./camera.js";
import { Gathering, readPart } from "./parts.js";
import { PREVIEWS } from "./previews.js";

function Camera({ onText, onTrouble }) {
  const video = useRef();
  useLayoutEffect(() => {
    const scanning = new AbortController();
    scan(video.current, onText, scanning.signal).catch((error) => scanning.signal.aborted || onTrouble(error));
    keepAwake(scanning.signal);
    return () => scanning.abort();
  }, []);
  return html`<video ref=${video} class="receive-camera" aria-label="What the camera sees" autoplay muted playsinline />`;
}

const Progress = ({ have }) => html`<div class="receive-progress">
  <div aria-hidden="true">${have.map((isRead) => html`<i data-read=${isRead} />`)}</div>
  <p role="status">${have.filter(Boolean).length} of ${have.length} codes read</p>
</div>`;

async function readRun(packed) {
  const blob = await unpack(packed).catch((error) => {
    throw new Error("Those codes do not match their checksum, or hold too much. Scan them again, or ask for a file.", { cause: error });
  });
  return readArrivingFile(blob);
}

export function Receive({ signal }) {
  const [gathering] = useState(() => new Gathering());
  const [isScanning, setScanning] = useState(false);
  const [have, setHave] = useState();
  const [arrival, setArrival] = useState();
  const { notice, say, fail, attempt } = useNotice();
  const latest = useRef();

  async function preview(reading) {
    latest.current = reading;
    setScanning(false);
    setHave();
    setArrival();
    say("Reading…");
    const [found, error] = await reading.then((read) => [read], (fault) => [undefined, fault]);
    if (latest.current !== reading) return;
    setArrival(found);
    if (error) fail(new Error(`${error.message} Nothing was changed.`));
    else say();
  }
  function take(text) {
    const part = readPart(text);
    if (!part) return preview(readArrivingLink(text));
    const run = gathering.add(part);
    return run.packed ? preview(readRun(run.packed)) : setHave(run.have);
  }
  function toggleCamera() {
    say();
    setScanning(!isScanning);
  }
  function cameraFailed(error) {
    setScanning(false);
    fail(error);
  }
  function openPasted(event) {
    event.preventDefault();
    take(event.target.elements.link.value);
  }

  // A phone's own camera opens a code as a link to here.
  useLayoutEffect(() => {
    const readAddress = () => readPart(location.hash) && take(location.hash);
    readAddress();
    addEventListener("hashchange", readAddress, { signal });
  }, []);

  return html`
    ${notice}
    ${arrival && html`<${PREVIEWS[arrival.kind]} ...${{ arrival, attempt }} close=${() => setArrival()} />`}
    <div hidden=${Boolean(arrival)}>
      ${isScanning && html`<${Camera} onText=${take} onTrouble=${cameraFailed} />`}
      ${have ? html`<${Progress} have=${have} />` : isScanning && html`<p class="muted">Fill the square with the code, and hold still.</p>`}
      <div class="roster-actions">
        <button type="button" class="button ${isScanning ? "" : "primary"}" data-icon="qr" onClick=${toggleCamera}>
          ${isScanning ? "Stop scanning" : have ? "Scan the rest" : "Scan QR codes"}
        </button>
        <${FileButton} onFile=${(file) => preview(readArrivingFile(file))} />
      </div>
      <form class="receive-link" onSubmit=${openPasted}>
        <label><span class="label">Paste a link</span>
          <input name="link" placeholder="A link of any kind" autocapitalize="off" autocomplete="off" spellcheck="false" required />
        </label>
        <button class="button">Read</button>
      </form>
      <p class="muted">To send, choose <b>Pass to a phone</b> under a character’s Share or a campaign’s Send. Nothing that you receive overwrites what you have.</p>
    </div>`;
}
