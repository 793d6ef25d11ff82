const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** What a pupil reads of their login card. */
export const card = {
  title: "Log in with your card",
  code: "Code on your card",
  codeHint: "Capitals, spaces and hyphens do not matter.",
  noPassword:
    "You have no password: you log in with your card. If you lose it, ask your teacher for another.",
};

/** The admin's section. */
export const classes = {
  classes: "Classes",
  allClasses: "All classes",
  members: (count: number) => counted(count, "member"),
  newClass: "New class",
  className: "Name of the class",
  create: (count: number) =>
    count === 0 ? "Make the class" : `Make the class, with ${counted(count, "pupil")}`,

  list: "List of pupils",
  listExample: "Ana Luz\nBento Dias",
  listHint:
    "Paste it from a spreadsheet or type a name a line. Nicknames are optional, and e-mail addresses are not kept.",
  chooseFile: "Choose a CSV file",
  pasteInstead: "Paste instead",
  preview: "What the list will do",
  line: (line: number) => `Line ${line}`,
  toCreate: (count: number) => counted(count, "new pupil"),
  alreadyIn: (count: number) => `${count} already in the class`,
  leftOut: (count: number) => `${count} left out`,
  member: "Already in the class.",
  problems: {
    repeated_pupil:
      "Left out: an earlier line has this name. If it is someone else, add a surname or a nickname.",
    no_name: "Left out: this line has no name.",
    not_a_pupil: "Left out: this looks like a title or a total.",
    bad_name:
      "Left out: a name has up to 120 letters, spaces, apostrophes, hyphens and full stops.",
    class_full: "Left out: a class has at most 200 members.",
    other: "Left out: this line cannot be read. Check its commas, quotes and columns.",
  },
  nicknameMade: {
    missing: "Nickname made from the name.",
    unusable:
      "Nickname made from the name: the one listed is not just unaccented letters and digits.",
    taken: "Nickname made from the name: the one listed is taken.",
  },
  namesake: (nickname: string) =>
    `The player ${nickname} has this name too. If it is the same person, leave this line out and add them under Add pupils.`,

  withoutCard: (count: number) => `${count} with no card`,
  holdTournament: "Hold a tournament",
  downloadCsv: "Download CSV",
  rename: "Rename",
  deleteClass: "Delete the class",
  deleteWarning: (name: string) =>
    `${name} will be deleted. Its members keep their accounts, games and cards.`,

  addPupils: "Add pupils",
  whoToAdd: "Who",
  ways: { list: "New, from a list", existing: "Already in the club" },
  addCount: (count: number) => (count === 0 ? "Add" : `Add ${counted(count, "pupil")}`),
  add: "Add",
  inClass: "In the class",
  typeMore: "There are more. Type part of a name.",
  search: "Search by name or nickname",

  progress: "Games, results and ratings",
  pupil: "Pupil",
  lessons: "Lessons",
  lastPlayed: "Last played",
  games: "Games",
  marks: { banned: "banned", admin: "admin", noCard: "no card" },
  manage: (name: string) => `Options for ${name}`,
  seeGames: "See profile and games",
  manageAccount: "Manage the account",
  remove: "Remove from the class",
  removeWarning: (name: string) => `${name} leaves the class, and keeps their account and card.`,

  loginCards: "Login cards",
  reprintWarning:
    "Cards cannot be printed twice. New ones have new codes, and the cards that they replace stop working.",
  onlyMissing: (count: number) => `Only for the ${count} with no card`,
  replaceAll: "Replace all the cards",
  oneLost: "For one lost card, use the button in that pupil's row.",
  makeCard: "Make a card",
  replaceCard: "Replace the card",
  replaceWarning: (name: string) =>
    `${name} gets a new code and is logged out on every device. Any older card stops working.`,
  printNow:
    "Print these now, or save them as a PDF: the codes are shown only once. Whoever holds a card can log in as that pupil.",
  localOnly:
    "The address on these cards works only on this computer. To open the club to your network, start it with",
  print: "Print",
  backToClass: "Back to the class",
  qrOf: (name: string) => `QR code that logs in ${name}`,
};
