// Makes the memory snapshot in a Python of its own, so that no answer waits and no user's input is kept.
import { fetchRelease, takeSnapshot } from "./python.js";
import { writeSnapshot } from "./snapshot-store.js";

try {
  const release = await fetchRelease();
  await writeSnapshot(release, await takeSnapshot(release));
} catch (error) {
  console.warn("No snapshot was stored, so Python will start the slower way.", error);
}
close();
