/**
 * A capturing click handler for a step that asks "are you sure?". Its button may appear right under
 * the pointer, where the second half of a double click would answer for the visitor.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
