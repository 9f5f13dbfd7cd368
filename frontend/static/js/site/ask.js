// These requests may fail without harm, since the caller simply asks again later.

const TIMEOUT_MS = 8000; // A connection that has died silently never fails by itself.

/** @param {number} milliseconds */
export const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Give a form's fields as a browser would send them, in a body or a query.
 * @param {HTMLFormElement} form
 */
export const fieldsOf = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * Fetch the text at a URL. Give null for anything but a 200, including a timeout.
 * @param {string} url @param {RequestInit} [options] @returns {Promise<string | null>}
 */
export async function askFor(url, options) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...options, signal: timeout.signal });
    return response.status === 200 ? await response.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
