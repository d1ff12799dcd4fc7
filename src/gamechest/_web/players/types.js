/** What the server sends for a player's page. */

/** @typedef {[seconds: number, games: number, rating: number]} RatingPoint */
/** @typedef {{played: number, won: number, stars: number, level: number | null, ratings: RatingPoint[]}} GameRecord */
/** @typedef {{name: string, badge?: string, won: number, drawn: number, lost: number}} HeadToHead */
/** @typedef {{id: string, name: string, badge: string, games: Record<string, GameRecord | undefined>, rivals: HeadToHead[]}} PlayerInFull */

export {};
