// What the browser remembers. One that blocks storage throws on any use of it, and then nothing is remembered.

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

/** @param {Store} store */
export const keysOf = (store) => using(store, Object.keys) ?? [];
