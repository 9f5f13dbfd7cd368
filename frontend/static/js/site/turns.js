// Keep a lobby's or a result's word on whose turn it is up to date.

import { keepUpToDate } from "./refresh.js";

// Asking also tells the site that its member is looking, and so needs no notification.
const isOnShow = () => ["lobby", "result"].includes(document.body.dataset.screen ?? "");

/** @param {() => void} onAnswer */
export function followTurns(onAnswer = () => {}) {
  const url = document.body.dataset.turns;
  if (!url) return;
  keepUpToDate(
    url,
    () => {
      // The friend has gone to the table that the two of them had already.
      const onward = document.querySelector("a[data-go]");
      if (onward instanceof HTMLAnchorElement) location.assign(onward.href);
      onAnswer();
    },
    isOnShow,
  );
}
