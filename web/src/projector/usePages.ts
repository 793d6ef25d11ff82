import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const PAGE_MS = 10_000;

/** A box's inner size in `em`, so that what fits follows the size of the letters. */
export interface Room {
  width: number;
  height: number;
}

/** The box's size must not depend on what it holds. */
export function useRoom<Box extends HTMLElement>(): [RefObject<Box>, Room | null] {
  const box = useRef<Box>(null);
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setRoom({ width: element.clientWidth / em, height: element.clientHeight / em });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, room];
}

/** How many of `size` go into `length`; at least one. */
export function fitting(length: number, size: number): number {
  return Math.max(1, Math.floor(length / size));
}

export interface Pages<Item> {
  shown: Item[];
  /** The most on any page. */
  size: number;
  /** From 0. */
  page: number;
  count: number;
  isHeld: boolean;
  turn(by: 1 | -1): void;
  setHeld(isHeld: boolean): void;
}

/**
 * Shares `items` evenly among pages of up to `capacity`, which turn by themselves. That passes over
 * a page on which nothing `isLive`, as long as something is on another.
 */
export function usePages<Item>(
  items: Item[],
  capacity: number,
  isLive: (item: Item) => boolean = () => true,
): Pages<Item> {
  const [wanted, setWanted] = useState(0);
  const [isHeld, setHeld] = useState(false);
  const count = Math.max(1, Math.ceil(items.length / capacity));
  const size = Math.max(1, Math.ceil(items.length / count));
  const page = Math.min(wanted, count - 1);
  const itemsOn = (number: number) => items.slice(number * size, (number + 1) * size);

  const following = Array.from({ length: count }, (_, step) => (page + step + 1) % count);
  const next = useRef(0);
  next.current = following.find((number) => itemsOn(number).some(isLive)) ?? following[0] ?? 0;
  useEffect(() => {
    if (isHeld) return;
    const timer = setInterval(() => setWanted(next.current), PAGE_MS);
    return () => clearInterval(timer);
  }, [page, isHeld]);

  const turn = (by: number) => setWanted((page + by + count) % count);
  return { shown: itemsOn(page), size, page, count, isHeld, turn, setHeld };
}
