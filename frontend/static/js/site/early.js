// This plain script runs in the head, and settles what must be known before the first paint. It uses only syntax that
// an old browser can read too.
(function () {
  const root = document.documentElement;

  // The server's preferences stand, unless this browser has changed some that the server has yet to store.
  const stored = root.getAttribute("data-preferences");
  root.className = stored || "";
  try {
    if (stored !== null && !localStorage.getItem("unsaved preferences")) localStorage.setItem("preferences", stored);
    root.className = localStorage.getItem("preferences") || "";
    // eslint-disable-next-line no-unused-vars -- an old browser needs the binding
  } catch (blocked) {
    // Storage is blocked, and the server's preferences stand.
  }

  const darkness = matchMedia("(prefers-color-scheme: dark)");
  darkness.onchange = () => root.classList.toggle("night", darkness.matches);
  root.classList.toggle("night", darkness.matches);

  // These are the newest features that the pages need. All of them came with Safari 15.4.
  const isRecent =
    "HTMLDialogElement" in window &&
    "at" in Array.prototype &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(a))");
  root.classList.toggle("too-old", !isRecent);

  // An invitation's socket is opened now, while its script is still on the way. That script takes it over.
  const path = root.getAttribute("data-early-socket");
  if (path && isRecent) {
    const socket = new WebSocket(location.origin.replace("http", "ws") + path);
    /** @type {MessageEvent[]} */
    const heard = [];
    socket.onmessage = (message) => heard.push(message);
    Object.assign(window, { earlySocket: { socket, heard } });
  }

  // The server counts days in the visitor's time zone. A page with dates that was made without it is asked for again.
  const zone = () => "zone=" + Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = () => document.cookie.split("; ").includes(zone());
  function nameTheZone() {
    document.cookie = zone() + "; path=/; max-age=31536000; samesite=lax";
  }
  const wasKnown = isKnown();
  nameTheZone();
  if (!wasKnown && isKnown() && root.hasAttribute("data-dated")) location.reload();
  document.addEventListener("visibilitychange", nameTheZone); // A phone may have travelled while its page was hidden.
})();
