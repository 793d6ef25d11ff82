export const challenges = {
  title: "Challenges",
  challenge: "Challenge",
  challengeWhom: (nickname: string) => `Challenge ${nickname}`,
  send: "Send the challenge",
  botsFill: "Bots take the other seats",
  logIn: "Log in to challenge this player.",

  challengesYou: (nickname: string) => `${nickname} challenges you`,
  waitingFor: (nickname: string) => `Waiting for ${nickname}`,
  declined: (nickname: string) => `${nickname} declined your challenge`,
  expired: (nickname: string) => `${nickname} did not answer in time`,
  fromBot: (nickname: string) => `${nickname} is a bot account. Blocking it blocks its owner too.`,
  answer: "Answer",
  accept: "Accept",
  decline: "Decline",
  cancel: "Withdraw",
  details: "Details",
  later: "Answer later, in the lobby",
  clock: "Clock",
  yes: "Yes",
  no: "No",

  takeChallenges: "Take challenges",
  block: "Block",
  unblock: "Unblock",
  blocked: "Blocked players",
  isBlocked: (nickname: string) =>
    `${nickname} and their bots cannot challenge you. They are not told.`,

  online: "Online",
  offline: "Offline",
  you: "You",
  draws: (count: number) => (count === 1 ? "(1 draw)" : `(${count} draws)`),
  neverMet: "You have not played each other yet.",

  notifyMe: "Notify me of challenges and turns",
  notificationsDenied: "This browser does not allow the club's notifications.",
};
