import type * as en from "../en/lessons";

export const lessons = {} satisfies typeof en.lessons;
