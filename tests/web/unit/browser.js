/** Stand-ins for the browser globals that the page's pure modules touch. Import this first. */

/** The browser's two storage areas, for tests to fill and inspect. */
export const storage = { localStorage: new Map(), sessionStorage: new Map() };

for (const [name, items] of Object.entries(storage)) {
  const area = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  Object.defineProperty(globalThis, name, { value: area });
}
Object.assign(globalThis, {
  window: globalThis,
  document: { documentElement: { lang: "en", dataset: {} } },
  location: { port: "8470" },
  matchMedia: () => ({ matches: false }),
  addEventListener: () => {},
});

export function clearStorage() {
  for (const items of Object.values(storage)) items.clear();
}
