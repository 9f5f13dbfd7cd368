/**
 * The shapes of the socket's messages; docs/protocol.md explains them.
 *
 * @typedef {object} Hand
 * @property {string} moves
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {"cleared" | "stuck" | "stopped" | "time" | "idle" | "expired" | null} ending
 * @property {number | null} score
 * @property {number | null} time_ms
 * @property {number | null} idle_ends_in_ms
 * @property {number | null} may_be_ended_in_ms
 *
 * @typedef {object} Seating
 * @property {number} seat
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} bot
 * @property {boolean} ghost
 * @property {boolean} ready
 * @property {boolean} connected
 * @property {number} total
 * @property {number | null} place
 * @property {number} wins
 * @property {boolean} wants_rematch
 *
 * @typedef {Hand & Seating} Seat
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {"lobby" | "countdown" | "racing" | "finished"} phase
 * @property {number | null} you
 * @property {number | null} host
 * @property {"friends" | "quick" | "practice" | "bots" | "daily" | "challenge"} kind
 * @property {boolean} rated
 * @property {number} size
 * @property {number} hole
 * @property {number} holes
 * @property {number} starts_in_ms
 * @property {number | null} ends_in_ms
 * @property {number} elapsed_ms
 * @property {Record<string, string>} fits
 * @property {string[][] | null} columns
 * @property {string | null} waste
 * @property {string[]} stock
 * @property {number} watching
 * @property {string | null} rematch
 * @property {Seat[]} seats
 *
 * @typedef {Hand & {hole: number, stock: string[]}} HandNews
 * @typedef {HandNews & {type: "ack"}} Ack
 * @typedef {HandNews & {type: "reject", reason: "illegal" | "conflict" | "not_playing"}} Reject
 * @typedef {HandNews & {type: "seat", seat: number}} SeatNews
 * @typedef {State | Ack | Reject | SeatNews
 *   | {type: "watching", count: number}
 *   | {type: "hint", hole: number, moves: string, move: string}
 *   | {type: "rematch", code: string}
 *   | {type: "error", reason: string, detail: string}
 *   | {type: "pong"}} Message
 *
 * @typedef {{columns: string[][], waste: string, stock: string[]}} Deal The stock is as much of it as may be seen.
 */
export {};
