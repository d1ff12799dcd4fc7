/**
 * The shapes of what the server sends. Keys that begin with `_` are for this page only. The wire
 * calls a roster `_company`, a history a `line`, plies `beats`, and a file's entry `found`.
 */

/** @import { Words } from "../kit/i18n.js" */
/** @import { Board, Facts, Outcome, Stage, Translate } from "../kit/types.js" */

/** @typedef {{name?: string, bot?: number, open?: true, _engine?: string, _for?: string, badge?: string}} Seat `_for` names the person whom a bot stands in for. A player has her `badge` in a past game. */
/** @typedef {{id: number, name: string, games: number, wins: number, isHere: boolean, isMine: boolean}} Person */
/** @typedef {"hello" | "well_played" | "wow" | "oops" | "your_turn" | "good_game"} Gesture */
/** @typedef {{person: number, gesture: Gesture}} Reaction */
/** @typedef {{version: number, seat: number, before: string | null, after: string | null, kind: "given" | "returned" | "device" | "left"}} Handover A name is null for a bot. */
/** @typedef {{move: string, reason: {code: string, facts: Facts}}} Hint */

/**
 * The people at a table, and who sits where.
 * @typedef {object} Roster
 * @property {number} match
 * @property {Person[]} people
 * @property {{person: number | null, owner: number | null}[]} seats `owner` held the seat before it was given away.
 * @property {{games: number, wins: number}} bots
 * @property {number} watchers Connected devices that belong to no person at the table.
 * @property {boolean} isHost
 * @property {boolean} hints
 * @property {number | null} host The person whom the host's role follows, if that device has one.
 * @property {number[]} gone People who have left, as against those whose phones may be asleep.
 * @property {number[]} claimable People whose place may be asked for from a new browser.
 * @property {{person: number, number: number}[]} claims Such requests. Both screens show the number.
 * @property {Handover[]} handovers Each time that a seat has changed hands in this match.
 * @property {number | null} overdueAt The `at` at which this device may seat a bot for the mover.
 * @property {number | null} resigned The seat that ended this match by resigning.
 * @property {string | null} club The club night at which this table is a board.
 */

/**
 * A table as one key may see it.
 * @typedef {object} Snapshot
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {number} match
 * @property {number} at Grows with each step, takeback and new match.
 * @property {Seat[]} seats
 * @property {number[]} you The seats that the key holds.
 * @property {number | null} turn
 * @property {string[]} moves
 * @property {any} view
 * @property {Outcome | null} outcome
 * @property {{kind: string}[]} [events]
 * @property {number} _began `at` minus the match's step count. Within a match, only a takeback changes it.
 * @property {{may: boolean, wanted: number[]}} [_takeback] Whether this device may ask, and who has agreed.
 * @property {{left: number[], running: number | null}} [_clock]
 * @property {string | null} [_forced] Present while the mover's hand is behind the curtain: the only legal move, or null if she must lift it.
 * @property {number | null} [_lifted] Present on a screen shared by secret hands: whose view this is, or null for nobody's.
 * @property {{wanted: number[], claim: string | null}} [_draw] Who wants a draw, and any rule by which one can be claimed.
 */

/** @typedef {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket */

/**
 * What the pocket edition's page finds in the window around it.
 * @typedef {object} Shell
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => Socket} openSocket
 * @property {() => void} restoreState Gives the page its `history.state` from before a reload.
 * @property {Promise<boolean>} isKept Whether all of the chest is stored, and starts with no network.
 */

/** @typedef {{id: string, name: string, badge: string, games: Record<string, {stars: number, level: number | null} | undefined>}} Player `level` would give her an even game. */

/**
 * A table on the shelf.
 * @typedef {object} Card
 * @property {string} table
 * @property {string} game
 * @property {number} match
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {number | null} turn Null once the match has ended.
 * @property {{kind: "draw" | "takeback" | "claim", by?: number} | null} offer One that waits for this device.
 */

/**
 * A club night in a list.
 * @typedef {object} ClubCard
 * @property {string} id
 * @property {string} title Empty if the host gave none.
 * @property {string} game
 * @property {"entry" | "playing" | "between" | "over"} stage
 * @property {number} round How many have begun.
 * @property {number} roundCount
 * @property {boolean} isAwaited Whether this device has a game to play.
 */

/** @typedef {{points: number[], isForfeit: boolean}} Verdict */

/**
 * @typedef {object} ClubBoard
 * @property {string} table
 * @property {number[]} players Entrants, by seat.
 * @property {number | null} sharedBy The entrant, or -1 for the host, whose device holds both seats.
 * @property {boolean} isOnScreen
 * @property {number[]} you The seats that this device may take.
 * @property {Verdict | null} result
 * @property {boolean} isRuled Whether the result is one that the host gave.
 */

/**
 * One entrant's round. `worth` is what it counts as in the tie-breaks.
 * @typedef {{kind: "game" | "unfinished" | "forfeit" | "bye" | "absent", opponent: number | null, points: number, worth: number | null}} Outing
 */

/**
 * @typedef {object} Entrant
 * @property {number} id
 * @property {string} name
 * @property {string | null} badge
 * @property {number | null} bot
 * @property {number | null} botNumber From 1, among the bots of its level.
 * @property {"in" | "sits_out" | "left"} status For the next round.
 * @property {boolean} isMine
 * @property {boolean} hasDevice
 * @property {number} rank
 * @property {number} points
 * @property {number | null} buchholz Null in a round robin.
 * @property {number} sonnebornBerger
 * @property {Outing[]} rounds
 */

/**
 * @typedef {object} ClubDetails
 * @property {Record<string, any>} options
 * @property {{seconds: number, increment: number} | null} clock
 * @property {"swiss" | "round-robin"} system
 * @property {boolean} isHost
 * @property {boolean} mayRunOut Whether so few players may run out of Swiss pairings.
 * @property {Entrant[]} entrants The best first.
 * @property {{boards: ClubBoard[], bye: number | null}[]} rounds
 * @property {{boards: {players: number[]}[], bye: number | null} | null} next As it would be paired now.
 * @property {number[]} unpaired Those with no game in the latest round.
 */

/** @typedef {ClubCard & ClubDetails} Club */

/**
 * A finished match.
 * @typedef {object} PastGame
 * @property {string} link
 * @property {string} game
 * @property {string} ended
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {Outcome} outcome
 * @property {boolean} counts False if it was played on from another game.
 */

/** @typedef {PastGame & {options: Record<string, any>, clock: {seconds: number, increment: number} | null, view: any}} PastGameInFull */

/** @typedef {{at: number, seat: number, view: unknown}} Look One seat's view, or null if it is refused. */
/** @typedef {Snapshot & {_company: Roster}} RosterSnapshot */

/**
 * A move and the position after it. Ply 0 is the starting position, with no mover.
 * @typedef {object} Ply
 * @property {number} steps The match's step count after this ply, chance included.
 * @property {number | null} by
 * @property {string | null} label
 * @property {number | null} turn
 * @property {any} view
 * @property {string | null} position
 * @property {{kind: string}[]} events
 * @property {number} [number] On ply 0, the number of the first move, if it is not 1.
 * @property {string} [mark] From a file, such as `!?`.
 * @property {{kind: "mark" | "comment" | "variation", text: string}[]} [notes] From a file.
 */

/**
 * One game of an uploaded file. The server keeps nothing, so each request sends this back.
 * @typedef {{saved: string | null, record: {text: string, number: number, tags: Record<string, string>, result: string | null} | null}} FileEntry
 */

/**
 * A game's entry in the catalogue.
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {string} tagline
 * @property {number[]} players
 * @property {number} levels
 * @property {number[]} ratings A rough Elo rating for each level, or none.
 * @property {number[]} formerLevels Today's level for each one of an earlier, shorter ladder, or none.
 * @property {number} age
 * @property {number} minutes
 * @property {string} scripts The URL of the game's `web/` folder.
 * @property {"youngest" | "anyone" | "sides" | "rules"} starter
 * @property {("moves" | "flip" | "draw" | "clock")[]} tools
 * @property {string[]} engines Installed external engines that play it.
 * @property {boolean | null} hints Whether hints are on by default. Null if the game has none.
 * @property {string | null} notation Its standard file format, such as PGN.
 * @property {string[]} featured The options shown outside the folded "House rules".
 * @property {string[]} colours
 * @property {boolean} isAppraised Whether a review can analyse who was ahead.
 * @property {boolean} hasLesson
 * @property {boolean} secretive Whether it has hidden information.
 */

/** @typedef {{default: any, enum?: any[], examples?: string[], minimum?: number, maximum?: number, anyOf?: OptionSchema[]}} OptionSchema */
/** @typedef {GameInfo & {words: Words, t: Translate, rules: string, options: {properties: Record<string, OptionSchema>}}} Game */
/** @typedef {Game & {createBoard: (stage: Stage) => Board<any, any>}} GameWithBoard */

export {};
