// Requests whose failure is no disaster: the caller simply asks again later.

/** @param {number} milliseconds */
export const wait = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @param {string} url @param {RequestInit} [options] @returns {Promise<string | null>} Null for anything but a 200. */
export const askFor = (url, options) =>
  fetch(url, options)
    .then((response) => (response.status === 200 ? response.text() : null))
    .catch(() => null);
