export const starts = {};
