// A phone freezes a page that is out of sight. A computer's goes on, and can call its player back with a sound.

const touch = matchMedia("(pointer: coarse)");

export const isPutAway = () => document.hidden && touch.matches;
