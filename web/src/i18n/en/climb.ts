// The built-in bots that someone has beaten.
export const climb = {
  beaten: (level: number) => `Beat level ${level} without help`,
  none: "No bot beaten yet",
  rule: "A win counts if you take no hint and no move back.",
  tryLevel: (level: number) => `Try level ${level}`,
};
