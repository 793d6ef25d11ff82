import { request } from "../api/http";
import type { DailyTry, Lesson, LessonFrame, LessonStart, LessonTry } from "../api/types";

/** A daily challenge is tried as a step is, and answers with a score in place of a fault. */
export type Ruling = Omit<LessonTry, "fault"> & Partial<LessonTry & DailyTry>;

export async function fetchLessons(): Promise<Lesson[]> {
  return (await request<{ lessons: Lesson[] }>("/lessons")).lessons;
}

/** What the other requests know a step by. */
export function stepPath(lesson: string, step: string): string {
  return `/lessons/${lesson}/steps/${step}`;
}

export function fetchStart(path: string): Promise<LessonStart> {
  return request(path);
}

/** `actions` are all the learner's since the start of the step. */
export function sendTry(path: string, actions: string[]): Promise<Ruling> {
  return request(`${path}/tries`, { actions });
}

export async function fetchSolution(path: string): Promise<LessonFrame[]> {
  return (await request<{ frames: LessonFrame[] }>(`${path}/solution`)).frames;
}
