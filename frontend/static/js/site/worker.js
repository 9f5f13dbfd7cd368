// Install the service worker, which plain http and some private windows do not have.

import { recall } from "./memory.js";

export const HAS_PLAYED = "has played";

/** Install the worker if need be, and give its registration once it is active, or null if there can be none. */
export async function installWorker() {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    return await navigator.serviceWorker.ready;
  } catch {
    return null;
  }
}

/** Have the worker keep the offline table, in this page's version and language. */
export async function keepTheOfflineTable() {
  const { lang, dataset } = document.documentElement;
  (await installWorker())?.active?.postMessage({ version: dataset.version, language: lang });
}

/** Keep the offline table for one who has played, but not while an invitation or a hand needs the network. */
export function keepTheOfflineTableWhenIdle() {
  const { screen } = document.body.dataset;
  const isIdle = (!screen || screen === "result") && !location.pathname.startsWith("/i/");
  if (isIdle && recall("localStorage", HAS_PLAYED)) addEventListener("load", keepTheOfflineTable);
}
