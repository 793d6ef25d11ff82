// The admin area's frame, the club's settings and the log.

const pupils = (count: number) => (count === 1 ? "1 pupil" : `${count} pupils`);

export const office = {
  title: "Admin",
  sections: "Admin sections",
  adminsOnly: "For admins only",
  askAnAdmin: "Your account is not an admin of this club. An admin can make it one.",
  logInAsAdmin: "If you are an admin of this club, log in at the top of the page.",

  loginHelp: "No account, or forgot your password? Ask the club's admin for a link or a card.",
  haveCard: "I have a login card",
  chatOff: "An admin has turned the chat off.",

  setup: {
    title: "Set up your club",
    needsAccount: "This link makes you the club's admin. First, you need an account.",
    logInFirst: "This club is for its members. Log in to use the set-up link.",
    confirm: (nickname: string) =>
      `You are logged in as ${nickname}. This link makes that account the club's admin.`,
    become: "Become the admin",
    otherAccount: "Use another account",
    noToken: "Open the whole set-up link, which the server prints while the club has no admin.",
    otherWay: "An admin can make you one too, and so can this command on the server:",
    youAreAdmin: "You are the admin",
    changeLater: "You can change both later, under Admin.",
    save: "Save and go on",
    ready: "Your club is ready",
    next: "Next, paste your class list. Each pupil gets an account and a login card to print.",
    makeClass: "Make a class",
    toAdmin: "Go to the admin area",
  },

  club: "Club",
  settings: "The club's settings",
  name: "Name of the club",
  access: "Who may come in",
  accesses: {
    open: {
      label: "Anyone",
      hint: "Whoever has the address can play as a guest, watch and sign up.",
    },
    members: {
      label: "Members only",
      hint: "No guests and no sign-up. Those with an account stay, and admins add the rest. Others see only the login page.",
    },
  },
  allowed: "What is allowed",
  switches: {
    chat: { label: "Chat", hint: "Players and spectators can write at the tables." },
    assistance: {
      label: "Hints and analysis",
      hint: "Hints, game reviews and the analysis board. Turn them off for an exam.",
    },
    xml_port: {
      label: "XML port",
      hint: "Programs can play tic-tac-toe on the XML port, if the server has one. It asks for no login.",
    },
  },
  save: "Save",
  saved: "Saved.",
  unsaved: "Not saved yet.",

  log: "Log",
  logTitle: "What admins did",
  noDeeds: "Nothing yet.",
  shell: "A command on the server",
  on: "on",
  off: "off",
  logPages: "Pages of the log",
  newer: "Newer",
  older: "Older",
  /** By the kind of the action. Each follows the admin's nickname. */
  deeds: {
    club: () => "changed the club's settings",
    setup: () => "became admin with the set-up link",
    grant_admin: (who: string) => `made ${who} an admin`,
    revoke_admin: (who: string) => `took ${who} off the admins`,
    add_player: (who: string) => `added the player ${who}`,
    rename: (who: string) => `renamed ${who}`,
    password_link: (who: string) => `made a password link for ${who}`,
    ban: (who: string) => `banned ${who}`,
    unban: (who: string) => `lifted the ban on ${who}`,
    remove: (who: string) => `removed ${who} from the club`,
    hide_line: (table: string) => `hid a chat line at the table ${table}`,
    stop_table: (table: string) => `stopped the table ${table}`,
    stop_tournament: (tournament: string) => `stopped the tournament ${tournament}`,
    close_report: (who: string) => `closed a report about ${who}`,
    create_class: (name: string) => `made the class ${name}`,
    change_class: (name: string) => `changed the class ${name}`,
    delete_class: (name: string) => `deleted the class ${name}`,
    add_members: (name: string) => `added members to the class ${name}`,
    add_member: (name: string) => `added a player to the class ${name}`,
    remove_member: (name: string) => `took a member out of the class ${name}`,
    print_cards: (name: string) => `made login cards for ${name}`,
    replace_card: (name: string) => `replaced a login card in the class ${name}`,
    import_games: (file: string) => `added games to the archive from ${file || "a file"}`,
    empty_archive: () => "emptied the archive of one game",
    ladder_pause: () => "paused the ladder",
    ladder_resume: () => "resumed the ladder",
    ladder_limit: (name: string) => `limited the ladder to the class ${name}`,
    ladder_open: () => "opened the ladder to the whole club",
    ladder_reset: (game: string) => `started the ladder of ${game} afresh`,
    class_tournament: (tournament: string) => `made the class tournament ${tournament}`,
  },
  /** By the kind of the action, for a detail that is a number. */
  counts: {
    create_class: pupils,
    add_members: pupils,
    print_cards: (count: number) => (count === 1 ? "1 card" : `${count} cards`),
  },
  /** The same, for a detail that would not be clear alone. */
  details: {
    change_class: (name: string) => `New name: ${name}`,
    hide_line: (who: string) => `Written by ${who}`,
    close_report: (table: string) => `At the table ${table}`,
  },
};
