// The admin area's list of players and guests.
export const people = {
  title: "People",
  found: (count: number) => (count === 1 ? "1 person" : `${count} people`),
  search: "Nickname or name",
  show: "Show",
  kinds: {
    all: "Everyone",
    players: "Players",
    guests: "Guests",
    bots: "Bots",
    admins: "Admins",
    banned: "Banned",
  },
  nobody: "Nobody fits this search.",
  marks: { guest: "Guest", bot: "Bot", admin: "Admin", banned: "Banned" },
  guestNumber: (id: number) => `Guest ${id}`,
  botOf: (owner: string) => `bot of ${owner}`,

  add: "Add a member",
  fullName: "Full name",
  fullNameHint: "Only they and the admins see it.",
  optionalNickname: "Nickname (optional)",
  nicknameHint: "Unaccented letters and digits. If you leave it empty, it is made from the name.",
  addAndInvite: "Add and make their link",
  addAnother: "Add another",

  since: (day: string) => `Here since ${day}.`,
  bannedOn: (day: string) => `Banned on ${day}.`,
  noPassword: "Has no password yet.",
  profile: "See the profile",
  makeLink: "Make a password link",
  unban: "Lift the ban",
  steps: {
    menu: "Person",
    rename: "Rename",
    grantAdmin: "Make an admin",
    revokeAdmin: "Take off the admins",
    ban: "Ban",
    remove: "Remove",
  },

  passwordLink: "Password link",
  linkQr: "QR code of the password link",
  linkFor: (nickname: string) =>
    `Give this only to ${nickname}: whoever opens it chooses the account's password. It works once, within 7 days, and replaces any earlier link.`,

  guestName: "Name",
  saveNames: "Save",
  renamesPlayer:
    "The nickname replaces every name on their tables, tournaments and chat. They keep their games, ratings and password, and log in with the new nickname.",
  renamesGuest: "It replaces the names on their tables, tournaments and chat.",

  warnings: {
    grantAdmin: "They will see full names and can do all that you can, even to you.",
    revokeAdmin: "They stay in the club as a player.",
    remove:
      "This cannot be undone. Their name, figures, chat and bots are erased, and they forfeit unfinished games. In an open club it does not keep them out: a ban does.",
  },
  adminNeedsPassword:
    "They have no password, and a login card does not work for an admin. Make them a password link, or they will not be able to log in.",
  banWarnings: {
    player:
      "They are logged out everywhere and cannot log in. They and their bots forfeit unfinished games and leave tournaments and rankings. You can lift the ban later.",
    bot: "Its token stops working. It forfeits unfinished games and leaves tournaments and rankings. You can lift the ban later.",
    guest:
      "They forfeit unfinished games, and their browser cannot come back as a guest or sign up. Clearing its cookies gets round that, unless the club is for members only.",
  },
  confirmations: {
    grantAdmin: "Yes, make an admin",
    revokeAdmin: "Yes, take off",
    ban: "Ban now",
    remove: "Remove for good",
  },
};
