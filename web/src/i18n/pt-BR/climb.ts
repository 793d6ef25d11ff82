import type * as en from "../en/climb";

export const climb = {} satisfies typeof en.climb;
