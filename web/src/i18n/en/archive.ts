// The opening explorer, and the admin's tab that fills its archive.

const games = (count: number) => (count === 1 ? "1 game" : `${count.toLocaleString("en")} games`);

export const archive = {
  explorer: "Opening explorer",
  source: "Which games",
  sources: { archive: "Archive", club: "Club" },
  opening: "Opening:",
  move: "Move",
  games: "Games",
  results: { wins: "Won", draws: "Drew", losses: "Lost" },
  moveInWords: (move: string, all: Record<"games" | "wins" | "draws" | "losses", number>) =>
    `Play ${move}. ${games(all.games)}: ${all.wins} won, ${all.draws} drawn, ${all.losses} lost`,
  sameAs: (moves: string) => `Here it is the same as ${moves}`,
  examples: "Open one of these games",
  scores: { first: "1–0", second: "0–1", draw: "½–½", unknown: "" },
  noGames: {
    archive: "The archive has none of these games yet. An admin can add some.",
    club: "Nobody has finished a public game of this yet. Play one, and it will show up here.",
  },
  neverPlayed: "No game went on from this position. Go back a move to see what others played.",
  tooDeep: (moves: number) => `The explorer knows only the first ${moves} moves of each game.`,

  tab: "Archive",
  title: "The archive of games",
  about:
    "Players look these games up in the explorer, on the analysis board. Add WTHOR, PGN or GGF files, or lists with one game a line. A game that is already here is not added again.",
  game: "Game",
  holds: (count: number) => `The archive holds ${games(count)}.`,
  withCompanions: (names: string) =>
    `For the names of players and tournaments, also choose ${names}.`,
  choose: "Choose files",
  onlyCompanions: "These files hold only names. Choose them together with the files of games.",
  reading: (file: string, number: number, count: number) =>
    `Reading ${file} (${number} of ${count})`,
  stop: "Stop after this file",
  totals: (added: number, known: number, skipped: number) =>
    `Added: ${games(added)}. Already here: ${known.toLocaleString("en")}. Skipped: ${skipped}.`,
  tooLarge: (mib: number) =>
    `It is over ${mib} MiB. Split it, or use “tabuleiro archive import” on the server.`,
  noGameIn: "No game could be read in it.",
  place: (game: number, line: number) => `Game ${game}${line ? `, line ${line}` : ""}:`,
  atMove: (move: number) => `at move ${move},`,
  moreSkipped: (count: number) => `And ${count} more.`,
  empty: "Empty the archive",
  emptyWarning: (count: number, game: string) =>
    `This removes ${games(count)} of ${game} from the archive. The club's own games stay.`,
};
