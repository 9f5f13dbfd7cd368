// This plain script runs in the head, and settles what must be known before the first paint. It uses only syntax that
// an old browser can read too.
(function () {
  const root = document.documentElement;

  try {
    root.className = localStorage.getItem("preferences") || "";
    // eslint-disable-next-line no-unused-vars -- an old browser needs the binding
  } catch (blocked) {
    // Storage is blocked, and the defaults stand.
  }

  // These are the newest features that the pages need. All of them came with Safari 15.4.
  const isRecent =
    "HTMLDialogElement" in window &&
    "at" in Array.prototype &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(a))");
  root.classList.toggle("too-old", !isRecent);

  // The server counts days in the visitor's time zone. A page with dates that was made without it is asked for again.
  const zone = "zone=" + Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = () => document.cookie.split("; ").includes(zone);
  const wasKnown = isKnown();
  document.cookie = zone + "; path=/; max-age=31536000; samesite=lax";
  if (!wasKnown && isKnown() && root.hasAttribute("data-dated")) location.reload();
})();
