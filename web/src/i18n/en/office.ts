// The admin area's frame, the club's settings and the log.
export const office = {
  title: "Admin",
  sections: "Admin sections",
  adminsOnly: "For admins only",
  askAnAdmin: "Your account is not an admin of this club. An admin can make it one.",
  logInAsAdmin: "If you are an admin of this club, log in at the top of the page.",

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
  noAdmin: "Someone",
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
    hide_line: (where: string) => `hid a chat line (${where})`,
    stop_table: (table: string) => `stopped the table ${table}`,
    stop_tournament: (tournament: string) => `stopped the tournament ${tournament}`,
    close_report: (about: string) => `closed a report (${about})`,
    create_class: (name: string) => `made the class ${name}`,
    change_class: (name: string) => `changed the class ${name}`,
    delete_class: (name: string) => `deleted the class ${name}`,
    add_members: (name: string) => `added members to the class ${name}`,
    remove_member: (name: string) => `took a member out of a class (${name})`,
    print_cards: (name: string) => `made login cards for ${name}`,
  },
};
