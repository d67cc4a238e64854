// A classic script that runs before the first paint, so that a chosen theme never flashes. It reads what
// `stored.js` keeps under "theme".
document.documentElement.dataset.scripts = "";
try {
  const site = new URL("../../", document.currentScript.src).pathname;
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem(`seg12:${site}:theme`)) ?? "system";
} catch {
  // Storage is denied: follow the system.
}
