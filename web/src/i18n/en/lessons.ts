import type { LessonWords } from "../../lessons/words";
import { gridLessons } from "./grid-lessons";
import { stageLessons } from "./stage-lessons";

const words: Record<string, LessonWords> = { ...gridLessons, ...stageLessons };

export const lessons = {
  title: "Lessons",
  lead: "Learn each game by playing it, one small step at a time.",
  start: "Start",
  resume: "Go on",
  again: "Do it again",
  done: "Done",
  progress: (done: number, steps: number) => `${done} of ${steps}`,

  all: "All lessons",
  steps: "Steps",
  step: (number: number, isDone: boolean) => `Step ${number}${isDone ? ", done" : ""}`,
  rival: "Rival",
  next: "Next",
  finish: "Finish",
  retry: "Try again",
  restart: "Start over",
  showMe: "Show me",
  myTurn: "My turn",
  watch: "Watch the board…",
  shown: "That is how it goes. Now do it yourself!",
  unfinished: "That did not get there. Read the task once more and try again.",

  complete: "Lesson complete!",
  completeLead: (title: string) => `You did every step of ${title}. Now put it to use.`,
  playBot: "Play an easy bot",
  puzzles: "Solve puzzles",
  nextLesson: (title: string) => `Next lesson: ${title}`,
  rules: "Rules",

  words,
};
