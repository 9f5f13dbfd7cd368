// Read and write the browser's storage. A browser that blocks it throws on any use, and then nothing is remembered.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @template T
 * @param {Store} store
 * @param {(storage: Storage) => T} use
 */
function using(store, use) {
  try {
    return use(window[store]);
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key */
export const recall = (store, key) => using(store, (storage) => storage.getItem(key));

/** @param {Store} store @param {string} key @param {string} value */
export const remember = (store, key, value) => using(store, (storage) => storage.setItem(key, value));

/** @param {Store} store @param {string} key */
export const forget = (store, key) => using(store, (storage) => storage.removeItem(key));

/** @typedef {typeof localMemory} LocalMemory */

/** This wraps the storage that outlives the tab, so that it can be handed to code that knows no browser. */
export const localMemory = {
  /** @param {string} key */
  recall: (key) => recall("localStorage", key),
  /** @param {string} key @param {string} value */
  remember: (key, value) => remember("localStorage", key, value),
  /** @param {string} key */
  forget: (key) => forget("localStorage", key),
  keys: () => using("localStorage", Object.keys) ?? [],
};
