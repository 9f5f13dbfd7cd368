// Work that a tap causes, but that need not be seen at once, waits for the tap's frame.

const HIDDEN_PAGE_MS = 100; // A page that has just been hidden gets no frame.

/** @param {() => void} work */
export function afterThePaint(work) {
  let isDone = false;
  function once() {
    if (isDone) return;
    isDone = true;
    removeEventListener("pagehide", once);
    work();
  }
  addEventListener("pagehide", once);
  requestAnimationFrame(() => setTimeout(once));
  setTimeout(once, HIDDEN_PAGE_MS);
}
