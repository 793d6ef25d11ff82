import type * as en from "../en/archive";

export const archive = {} satisfies typeof en.archive;
