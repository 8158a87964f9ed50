// The items of a view, as games_state_items() gives them.

/** @typedef {{ seat: number | null, values: string[] | null }} Line Its values are null if hidden. */
/** @typedef {{ name: string, title: string, lines: Line[] }} LinesItem */

/**
 * @typedef {object} GridItem
 * @property {string} name
 * @property {string} title
 * @property {string} symbols
 * @property {boolean} marks Whether the first symbol is an empty cell, and the next ones the seats'.
 * @property {string | null} row_labels
 * @property {string | null} column_labels
 * @property {string[]} rows
 * @property {{ row: number, column: number }[]} [winning_cells]
 * @property {(string | null)[][]} moves
 */

export {};
