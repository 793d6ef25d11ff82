import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * How many items, up to `most`, must leave a row for the rest to fit its width. The count only
 * grows, so that buttons stay put, until the window's width or `occasion` changes.
 */
export function useOverflow(row: RefObject<HTMLElement>, most: number, occasion: string): number {
  const [width, setWidth] = useState(innerWidth);
  const [found, setFound] = useState({ when: "", count: 0 });
  const when = `${width} ${occasion}`;
  const count = found.when === when ? found.count : 0;

  useLayoutEffect(() => {
    const follow = () => setWidth(innerWidth);
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);

  useLayoutEffect(() => {
    const { scrollWidth = 0, clientWidth = 0 } = row.current ?? {};
    if (scrollWidth > clientWidth && count < most) setFound({ when, count: count + 1 });
  });

  return count;
}
