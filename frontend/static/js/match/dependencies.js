// The controller is handed these in place of a browser. They are types alone, so no page loads this file.

/** @import { Game } from "../game/state.js" */
/** @import { Advice, Reaction, State } from "../game/types.js" */
/** @import { Sentences } from "../game/words.js" */
/** @import { LocalMemory } from "../site/memory.js" */
/** @import { OwnHand } from "./hand.js" */
/** @import { Screens } from "./screens.js" */
/** @import { Connection } from "./socket.js" */
/** @import { Banner } from "./banner.js" */
/** @import { Unsent } from "./unsent.js" */
/** @import { Wants } from "./wants.js" */

/**
 * @typedef {object} Clock
 * @property {() => number} now The steady clock, in milliseconds.
 * @property {(delay: number, action: () => void) => number} after Gives a timer.
 * @property {(timer: number) => void} cancel
 * @property {(period: number, action: () => void) => void} every
 */

/**
 * @typedef {object} MadeFor How things stood when the server wrote the page.
 * @property {number} edition The edition of the match's terms.
 * @property {boolean} isSeated
 * @property {boolean} isKnocking
 * @property {boolean} isClaimed The page asks whether another browser is this visitor's too.
 * @property {string} [tournament] The link of the tournament that this match belongs to.
 * @property {boolean} isTv The page is /tv/, which picks its own next race.
 * @property {boolean} isNext The next lobby will keep this visitor a seat.
 */

/**
 * @typedef {object} Page
 * @property {MadeFor} madeFor
 * @property {() => boolean} isHidden
 * @property {() => boolean} isHiddenOnPhone Whether the page is hidden on a phone, which will freeze it.
 * @property {() => boolean} isHiddenAndSubscribed Whether the page is hidden, in a browser that gets notifications.
 * @property {(path: string) => void} go
 * @property {(path: string) => void} become Makes this page that of another match with the same terms.
 * @property {() => void} reload
 * @property {(wanted: boolean) => void} stayAwake
 * @property {(isWaiting: () => boolean) => void} keepTicket Keeps the player's ticket in the queue, if any.
 * @property {() => void} keepTheOfflineTable
 * @property {() => void} undoTheEnd Asks the server to reopen a hand that got stuck.
 * @property {(hint: Advice) => void} markHint
 * @property {(reaction: Reaction, state: State) => void} showReaction
 * @property {(state: State) => void} announceRivals
 * @property {(state: State) => void} announcePhase
 */

/**
 * @typedef {object} Dependencies
 * @property {Game} game
 * @property {Wants} wants
 * @property {Unsent} unsent
 * @property {Sentences} sentences
 * @property {LocalMemory} memory
 * @property {Clock} clock
 * @property {Page} page
 * @property {Pick<Connection, "send" | "ask" | "request" | "probe" | "suspend" | "reconnect" | "isSuspended">} connection
 * @property {Pick<OwnHand, "tap" | "remark" | "finish" | "update">} hand
 * @property {Pick<Screens, "draw" | "drawCardsFirst" | "linger">} screens
 * @property {Pick<Banner, "clearFault" | "setFault" | "isDown" | "mention">} banner
 */

export {};
