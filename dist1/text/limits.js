export const LIMITS = {
    name: 64,
    note: 200,
    sheetText: 4000,
    entries: 1000,
    typedEntries: 600,
    /** Entries that can't be read, after which the rest are not tried. */
    mistakes: 60,
    fileBytes: 256 * 1024,
    gameBytes: 32 * 1024,
    gamesPerUser: 12,
    /** One person's games together, since a command may have to compile them all. */
    gameBytesPerUser: 64 * 1024,
    charactersPerFile: 50,
    /** Filled cells, or lines, in one file. */
    cells: 10_000,
    columns: 400,
    charactersPerUser: 50,
    /** Made for one player by GMs, and not yet taken up. */
    unclaimed: 10,
    savedRolls: 100,
    library: 2000,
    clocks: 50,
    clockSize: 100,
    /** How far off a deadline can be. */
    dueDays: 30,
    /** A file of prep, or of a table. Exports come in parts that fit. */
    campaignFileBytes: 2 * 1024 * 1024,
    entriesPerFile: 250,
    libraryText: 16_000,
    tableRows: 500,
    /** The tables that one roll draws from, and that one table leads to. */
    draws: 25,
    linkedTables: 100,
    effects: 25,
    rounds: 100,
    counters: 25,
    /** Attacks and weapons to hand, together; and resistances of any kind. */
    attacks: 25,
    items: 100,
    notes: 50,
    sheetNote: 1000,
    /** All of a sheet's notes, gear and attacks as stored, since a fight reads 60 sheets at once. */
    extrasBytes: 12 * 1024,
    address: 500,
    /** Room for a game's whole catalog and a table's whole homebrew. */
    skillsPerSheet: 300,
    players: 25,
    seats: 50,
    npcs: 200,
    homebrew: 200,
    combatants: 60,
    channels: 50,
    gms: 10,
    /** Removals and replacements, each of which starts a generation of secrets. */
    gmChanges: 500,
    /** Of one GM in one server. */
    openTables: 50,
    tables: 200,
    fights: 10,
    difficulties: 100,
    openRequests: 25,
    openContests: 25,
    openLore: 100,
    lore: 2000,
    scaleLines: 50,
    /** Voided ones too. */
    rollsPerRequest: 200,
    seatRequests: 50,
    /** The tables whose parting sheet a character keeps. */
    departures: 20,
    /** Questions and forms that wait for one user. */
    questions: 25,
    /** Rolls, and changes, of a table or of one user away from tables. */
    history: 250_000,
    /** Closed requests and contests, and approved requests for a seat. */
    finished: 10_000,
    costlyPerMinute: 12,
    /** For points, counters and other running amounts. */
    amount: 1_000_000,
    rating: 100_000,
    bonus: 1000,
    sources: 10,
};
