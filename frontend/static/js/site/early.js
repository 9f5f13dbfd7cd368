// A plain script in the head, so that the first paint already has the player's colours.
try {
  document.documentElement.className = localStorage.getItem("preferences") ?? "";
} catch {
  // Storage is blocked, and the defaults stand.
}
