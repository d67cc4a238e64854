/** Gives `inTurn(work)`, which starts each piece of work once the one before has ended, well or badly, and gives its result. */
export function newQueue() {
  let last = Promise.resolve();
  return (work) => {
    const done = last.then(() => work());
    last = done.catch(() => {});
    return done;
  };
}
