// These requests may fail without harm, since the caller simply asks again later.

import { noteVersion } from "./reloading.js";

const TIMEOUT_MS = 8000; // A connection that has died silently never fails by itself.

/** @param {number} milliseconds */
export const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Return a form's fields as a browser would send them, in a body or a query.
 * @param {HTMLFormElement} form
 */
export const fieldsOf = (form) =>
  new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * Return the status and the text of an answer, or null if none has come in time.
 * @param {string} url @param {RequestInit} [options]
 */
async function ask(url, options) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...options, signal: timeout.signal });
    noteVersion(response.headers.get("golf-version"));
    return { status: response.status, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Fetch the text at a URL. Give null for anything but a 200, including a timeout.
 * @param {string} url @param {RequestInit} [options] @returns {Promise<string | null>}
 */
export async function askFor(url, options) {
  const answer = await ask(url, options);
  return answer?.status === 200 ? answer.text : null;
}

/** Tell whether the site's pages can be reached. The answer also shows whether the site has been upgraded. */
export async function isSiteAnswering() {
  return (await askFor("/version")) !== null;
}

/**
 * Post some fields in the background, and give the answer. Its status is 0 if there is none.
 * @param {string} url @param {Record<string, string>} fields
 */
export async function post(url, fields) {
  // The token comes from the cookie, since a sign-in in another tab would have outdated the page's own.
  const token = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
  const answer = await ask(url, { method: "POST", body, headers: { Accept: "application/json" } });
  return answer ?? { status: 0, text: "" };
}
