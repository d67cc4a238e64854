let asked;

/** Whether the browser promises not to clear the site's storage. It is asked once a visit, as Firefox asks the user. */
export function askToPersist() {
  // There is no such promise without HTTPS.
  asked ??= Promise.resolve(navigator.storage?.persist() ?? false).catch(() => false);
  return asked;
}
