// The server takes a second form with the same stamp for a repeat. A page that the visitor has gone back to gets new
// stamps, since sending its form again is then meant as a new act.

function stampAfresh() {
  for (const stamp of document.querySelectorAll('input[name="once"]')) {
    stamp.setAttribute("value", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
}

/** @param {string} className */
const unmark = (className) =>
  document.querySelectorAll(`form .${className}`).forEach((button) => button.classList.remove(className));

export function setUpForms() {
  // The button stays in use, since a second tap is how a lost answer is asked for again.
  addEventListener("submit", ({ target, submitter }) => {
    const isDialogs =
      target instanceof HTMLFormElement && (submitter?.getAttribute("formmethod") ?? target.method) === "dialog";
    unmark("sent");
    if (!isDialogs) submitter?.classList.add("sent");
  });
  addEventListener("pageshow", ({ persisted }) => {
    const [navigation] = performance.getEntriesByType("navigation");
    const isBack = navigation instanceof PerformanceNavigationTiming && navigation.type === "back_forward";
    if (persisted || isBack) stampAfresh();
    if (persisted) unmark("sent");
  });
}
