import type { Topic } from "../operation";

export const lessons: Topic = {
  name: "Lessons",
  description: "",
  operations: [],
};
