// What the browser remembers. One that blocks storage throws on any use of it, and then nothing is remembered.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {Store} store @param {string} key */
export function recall(store, key) {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {string} value */
export function remember(store, key, value) {
  try {
    window[store].setItem(key, value);
  } catch {
    // The game goes on without it.
  }
}
