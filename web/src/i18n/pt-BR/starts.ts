import type * as en from "../en/starts";

export const starts = {} satisfies typeof en.starts;
