// An element with data-component="NAME" is brought to life by `mount(element, signal)` in components/NAME.js.
// The signal aborts when the reader leaves the page.

export function mountComponents(container, signal) {
  const mounts = [...container.querySelectorAll("[data-component]")].map(async (element) => {
    const { mount } = await import(`./components/${element.dataset.component}.js`);
    if (!signal.aborted) await mount(element, signal);
  });
  return Promise.all(mounts);
}
