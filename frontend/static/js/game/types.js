// The socket's messages. `make types` writes this file from games/core/protocol/, so change it there.

/**
 * @typedef {object} Hand
 * @property {string} moves
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {"cleared" | "stuck" | "stopped" | "time" | "idle" | "expired" | "absent" | null} ending
 * @property {number | null} score
 * @property {number} forecast
 * @property {number} spread
 * @property {number | null} time_ms
 * @property {number | null} idle_ends_in_ms
 * @property {number | null} may_be_ended_in_ms
 */

/**
 * @typedef {object} Allows
 * @property {boolean} help
 * @property {boolean} rematch
 * @property {boolean} leaving
 * @property {boolean} inviting
 * @property {boolean} requeue
 * @property {boolean} in_step
 * @property {boolean} own_pace
 */

/**
 * @typedef {object} Face
 * @property {string} back
 * @property {string} tint
 * @property {string[]} parts
 */

/**
 * @typedef {object} Seat
 * @property {string} moves
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {"cleared" | "stuck" | "stopped" | "time" | "idle" | "expired" | "absent" | null} ending
 * @property {number | null} score
 * @property {number} forecast
 * @property {number} spread
 * @property {number | null} time_ms
 * @property {number | null} idle_ends_in_ms
 * @property {number | null} may_be_ended_in_ms
 * @property {number} seat
 * @property {string} name
 * @property {Face} face
 * @property {boolean} guest
 * @property {boolean} friend
 * @property {boolean} deleted
 * @property {boolean} bot
 * @property {boolean} ghost
 * @property {boolean} ready
 * @property {boolean} connected
 * @property {number} total
 * @property {number | null} place
 * @property {number} wins
 * @property {number} head_start
 * @property {boolean} wants_rematch
 */

/**
 * @typedef {object} Named
 * @property {number} id
 * @property {string} name
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {"lobby" | "countdown" | "racing" | "finished"} phase
 * @property {number | null} you
 * @property {number | null} host
 * @property {string} kind
 * @property {Allows} allows
 * @property {"standard" | "queens" | "wrap"} rule
 * @property {"blind" | "live"} boards
 * @property {boolean} rated
 * @property {number} size
 * @property {number} most_seats
 * @property {number} edition
 * @property {string | null} club
 * @property {string | null} invite
 * @property {number} hole
 * @property {number} holes
 * @property {number} starts_in_ms
 * @property {number | null} ends_in_ms
 * @property {number} elapsed_ms
 * @property {string | null} deal
 * @property {Record<string, string>} fits
 * @property {string[][] | null} columns
 * @property {string | null} waste
 * @property {string[]} stock
 * @property {number} watching
 * @property {string | null} rematch
 * @property {Seat[]} seats
 * @property {Named[]} knocks
 * @property {Named[]} places
 * @property {boolean} knocking
 * @property {boolean} claimed
 */

/**
 * @typedef {object} Ack
 * @property {"ack"} type
 * @property {string} moves
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {"cleared" | "stuck" | "stopped" | "time" | "idle" | "expired" | "absent" | null} ending
 * @property {number | null} score
 * @property {number} forecast
 * @property {number} spread
 * @property {number | null} time_ms
 * @property {number | null} idle_ends_in_ms
 * @property {number | null} may_be_ended_in_ms
 * @property {number} hole
 * @property {string[]} stock
 */

/**
 * @typedef {object} Reject
 * @property {"reject"} type
 * @property {string} moves
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {"cleared" | "stuck" | "stopped" | "time" | "idle" | "expired" | "absent" | null} ending
 * @property {number | null} score
 * @property {number} forecast
 * @property {number} spread
 * @property {number | null} time_ms
 * @property {number | null} idle_ends_in_ms
 * @property {number | null} may_be_ended_in_ms
 * @property {number} hole
 * @property {string[]} stock
 * @property {"illegal" | "conflict" | "not_playing"} reason
 */

/**
 * @typedef {object} SeatNews
 * @property {"seat"} type
 * @property {string} moves
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {"cleared" | "stuck" | "stopped" | "time" | "idle" | "expired" | "absent" | null} ending
 * @property {number | null} score
 * @property {number} forecast
 * @property {number} spread
 * @property {number | null} time_ms
 * @property {number | null} idle_ends_in_ms
 * @property {number | null} may_be_ended_in_ms
 * @property {number} hole
 * @property {string[]} stock
 * @property {number} seat
 */

/**
 * @typedef {object} Watching
 * @property {"watching"} type
 * @property {number} count
 */

/**
 * @typedef {object} RematchMade
 * @property {"rematch"} type
 * @property {string} code
 * @property {boolean} followed
 */

/**
 * @typedef {object} Companion
 * @property {string} name
 * @property {Face} face
 * @property {number | null} seat
 * @property {boolean} ready
 */

/**
 * @typedef {object} Company
 * @property {"company"} type
 * @property {Companion[]} others
 * @property {number} more
 * @property {string | null} race
 * @property {boolean} has_begun
 */

/**
 * @typedef {object} Reaction
 * @property {"reaction"} type
 * @property {number | null} seat
 * @property {"hello" | "good_luck" | "nice" | "wow" | "oops" | "well_played" | "one_more" | "bye"} phrase
 * @property {string | null} name
 */

/**
 * @typedef {object} Advice
 * @property {"hint"} type
 * @property {number} hole
 * @property {string} moves
 * @property {string} move
 */

/**
 * @typedef {object} Refusal
 * @property {"error"} type
 * @property {string} reason
 * @property {string} code
 * @property {Record<string, string | number>} values
 * @property {string} detail
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 */

/**
 * @typedef {object} Entrant
 * @property {number} id
 * @property {string} name
 * @property {Face} face
 * @property {number} place
 * @property {number} rise
 * @property {number} total
 * @property {number} time_ms
 * @property {boolean} by_time
 * @property {number[]} scores
 * @property {number} forecast
 * @property {number} left
 * @property {number} stock_left
 * @property {boolean} done
 * @property {boolean} away
 */

/**
 * @typedef {object} Marker
 * @property {number} id
 * @property {number} left
 * @property {boolean} done
 */

/**
 * @typedef {object} BestHand
 * @property {string} name
 * @property {number} score
 * @property {string} moves
 * @property {string[][]} columns
 * @property {string} waste
 * @property {string[]} stock
 */

/**
 * @typedef {object} Standings
 * @property {"standings"} type
 * @property {string} title
 * @property {number} edition
 * @property {"lobby" | "countdown" | "racing" | "finished"} phase
 * @property {number} hole
 * @property {number} holes
 * @property {number | null} starts_in_ms
 * @property {number | null} ends_in_ms
 * @property {number} entrants
 * @property {number} playing
 * @property {number} absent
 * @property {number} removed
 * @property {boolean} called_off
 * @property {"cut_short" | "ended_early" | "taken_back" | null} intervention
 * @property {boolean} automatic
 * @property {boolean} entry_open
 * @property {boolean} superseded
 * @property {Entrant[]} leaders
 * @property {Entrant[]} rows
 * @property {number | null} you
 * @property {number | null} away_in_ms
 * @property {Marker[]} fairway
 * @property {Entrant[]} movers
 * @property {BestHand | null} best
 */

/**
 * @typedef {object} Changed
 * @property {"changed"} type
 */

/**
 * @typedef {State | Ack | Reject | SeatNews | Watching | RematchMade | Company | Reaction | Advice | Refusal | Pong | Standings | Changed} Outbound
 */

/**
 * @typedef {object} Ready
 * @property {"ready"} type
 * @property {number | null} [edition]
 */

/**
 * @typedef {object} Start
 * @property {"start"} type
 */

/**
 * @typedef {object} Leave
 * @property {"leave"} type
 * @property {number} seat
 */

/**
 * @typedef {object} Move
 * @property {"move"} type
 * @property {number} hole
 * @property {string} moves
 */

/**
 * @typedef {object} Stop
 * @property {"stop"} type
 * @property {number} hole
 */

/**
 * @typedef {object} EndWait
 * @property {"end_wait"} type
 * @property {number} hole
 */

/**
 * @typedef {object} Rematch
 * @property {"rematch"} type
 * @property {boolean} [follow]
 */

/**
 * @typedef {object} Bot
 * @property {"bot"} type
 * @property {"pro" | "regular" | "rookie"} [level]
 */

/**
 * @typedef {object} Hint
 * @property {"hint"} type
 * @property {number} hole
 */

/**
 * @typedef {object} Admit
 * @property {"admit"} type
 * @property {number} knock
 * @property {number | null} [place]
 */

/**
 * @typedef {object} Decline
 * @property {"decline"} type
 * @property {number} knock
 */

/**
 * @typedef {object} React
 * @property {"react"} type
 * @property {"hello" | "good_luck" | "nice" | "wow" | "oops" | "well_played" | "one_more" | "bye"} phrase
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 * @property {number | null} [next_within_ms]
 */

/**
 * @typedef {Ready | Start | Leave | Move | Stop | EndWait | Rematch | Bot | Hint | Admit | Decline | React | Ping} Inbound
 */

export {};
