import type { Topic } from "../operation";

export const puzzles: Topic = {
  name: "Puzzles",
  description: "",
  operations: [],
};
