export interface StepWords {
  /** The one sentence that sets the task. It must fit a phone: about 130 letters. */
  ask: string;
  right: string;
  /** By the key that the server gives a wrong try. */
  faults?: Record<string, string>;
}

/** A lesson's words in one language. Lessons and steps go by the server's ids. */
export interface LessonWords {
  title: string;
  summary: string;
  steps: Record<string, StepWords>;
}
