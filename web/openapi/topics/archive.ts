import type { Topic } from "../operation";

export const archive: Topic = {
  name: "Archive",
  description: "",
  operations: [],
};
