// Opens the character that the address names: a stored one by `?id=`, or a shared one from `#c=`.
import { onCampaignChange } from "../campaigns/active.js";
import { ROSTER } from "../characters/addresses.js";
import { Page } from "../characters/editor/page.js";
import { Session } from "../characters/editor/session.js";
import { html, render } from "../preact.js";
import { siteUrl } from "../site.js";
import { keepOpen } from "../store/keeping.js";
import { readCharacterLink } from "../store/links.js";
import { report, Trouble } from "../widgets/faults.js";

const isShared = () => location.hash.startsWith("#c=");

async function open(root, signal) {
  const query = new URLSearchParams(location.search);
  const address = location.pathname;
  let session, trouble;

  function draw() {
    if (signal.aborted || !session?.shown) return;
    document.title = `${session.document.name || "Character sheet"} · Segment Twelve`;
    // Back from a rule then returns to the same companion. After Back, the address changes a moment before this page goes.
    if (!session.readOnly && location.pathname === address) {
      const wanted = `?${new URLSearchParams([["id", session.document.id], ...session.path.map((id) => ["path", id])])}`;
      if (wanted !== location.search) history.replaceState(history.state, "", wanted);
    }
    render(html`<${Page} session=${session} trouble=${trouble} />`, root);
  }

  if (isShared()) {
    session = new Session({ document: await readCharacterLink(location.hash), onShow: draw });
  } else if (query.get("id")) {
    const onChange = (changed) => session.adopt(changed).catch(report);
    function onTrouble(latest) {
      trouble = latest;
      draw();
    }
    const kept = await keepOpen(query.get("id"), { onChange, onTrouble }, signal);
    session = new Session({ document: kept.document, path: query.getAll("path"), save: kept.save, onShow: draw });
  } else {
    return location.replace(siteUrl("characters/"));
  }
  onCampaignChange(() => session.open(session.path).catch(report), signal);
  await session.open();
}

export function mount(root, signal) {
  const notice = root.firstElementChild;
  const place = root.appendChild(document.createElement("div"));
  let opening;
  async function start() {
    opening?.abort();
    const mine = (opening = new AbortController()).signal;
    render(null, place);
    root.prepend(notice);
    await open(place, mine).catch((error) => mine.aborted || render(html`<${Trouble} title="No sheet to show" message=${error.message} back=${ROSTER} retry=${start} />`, place));
    if (!mine.aborted) notice.remove();
  }
  signal.addEventListener("abort", () => {
    opening.abort();
    render(null, place);
  });
  addEventListener("hashchange", () => isShared() && start(), { signal });
  return start();
}
