// Answer an offer of notifications. The server writes the offer, and the style sheet shows it where it can work.

import { post, wait } from "./ask.js";
import { find, onAct, write } from "./dom.js";
import { gettext } from "./gettext.js";
import { installWorker } from "./worker.js";

/* eslint-disable oldest-browser/javascript -- all of this is behind `hasPush` */

const SUBSCRIBE_MS = 20_000; // A browser that cannot reach its push service may never answer.
const root = document.documentElement;
const hasPush =
  "serviceWorker" in navigator && typeof PushManager !== "undefined" && typeof Notification !== "undefined";
// Only Apple's browsers have `standalone`. The wake lock came with iOS 16.4, as push did.
const hasPushOnceInstalled = "standalone" in navigator && !navigator.standalone && "wakeLock" in navigator;

/**
 * Subscribe afresh, since the site may have dropped an earlier subscription as dead. Give the status of its answer.
 * @param {string} key
 */
async function subscribe(key) {
  const pushManager = (await installWorker())?.pushManager;
  if (!pushManager) return 0;
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint = "", keys = {} } = subscription.toJSON();
  return (await post("/push/", { endpoint, ...keys })).status;
}

/** @param {HTMLElement} offer @param {string} outcome @param {boolean} isFinal */
function tell(offer, outcome, isFinal) {
  offer.classList.add("answered");
  find(".row", offer).hidden = isFinal;
  write(find("[data-outcome]", offer), outcome);
}

/** Offer notifications no more in this browser. */
function refuse() {
  for (const offer of document.querySelectorAll(".offer:not(.asked)")) offer.classList.add("refused");
  post("/push/off/", {});
}

/** @param {HTMLElement} button */
async function notify(button) {
  const offer = button.closest(".offer");
  if (!(offer instanceof HTMLElement) || button.classList.contains("sent")) return;
  button.classList.add("sent");
  // Safari asks only if this is the first thing that the tap does.
  const permission = await Notification.requestPermission();
  const attempt = permission === "granted" ? subscribe(button.dataset.key ?? "").catch(() => 0) : 0;
  const status = await Promise.race([attempt, wait(SUBSCRIBE_MS)]);
  button.classList.remove("sent");
  if (permission === "denied") {
    refuse();
    tell(offer, gettext("Your browser has not allowed them, and we will not ask again."), !offer.matches(".asked"));
  } else if (status === 400) {
    refuse();
    tell(offer, gettext("This site does not send to your browser’s push service."), true);
  } else if (status !== 204) {
    tell(offer, gettext("They could not be turned on just now. Try again."), false);
  } else if (offer.matches(".asked")) {
    location.reload();
  } else {
    offer.toggleAttribute("data-subscribed", true);
    tell(offer, gettext("Done. This device will tell you."), true);
  }
}

/** Leave nothing of a player's behind in a browser that no longer signs them in. */
async function forgetThePlayer() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.active) return;
  for (const notification of await registration.getNotifications()) notification.close();
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}

export function offerNotifications() {
  root.classList.toggle("can-notify", hasPush && Notification.permission !== "denied");
  root.classList.toggle("can-install", !hasPush && hasPushOnceInstalled);
  onAct({
    notify,
    refuseNotifications(button) {
      button.closest(".offer")?.classList.remove("answered");
      refuse();
    },
  });
  if (hasPush && Notification.permission === "granted" && root.dataset.visitor === "stranger") forgetThePlayer();
}
