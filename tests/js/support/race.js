// Seats for the code that says who is winning.

const NAMES = ["Ann", "Bob", "Cy", "Di"];
const seat = { total: 0, head_start: 0, left: 20, stock_left: 8, forecast: 5, spread: 3, ghost: false, moves: "" };

export const playing = (more = {}) => ({ ...seat, done: false, score: null, time_ms: null, ...more });

export const done = (score, more = {}) =>
  playing({ done: true, left: Math.max(0, score), score, forecast: score, spread: 0, time_ms: 1, ...more });

export function race(seats, more = {}) {
  const named = seats.map((each, index) => ({ ...each, seat: index, name: NAMES[index] }));
  return { phase: "racing", hole: 1, holes: 1, ends_in_ms: 9000, allows: {}, seats: named, ...more };
}
