const PATHS = {
  again: "M4 12a8 8 0 1 0 2.6-5.9M4 4v4.5h4.5",
  arrow: "M5 12h14M13 6l6 6-6 6",
  ban: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M6.5 6.5l11 11",
  book: "M12 6c-2-1.5-5-2-8.5-1.5v14C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5v-14C17 4 14 4.5 12 6v14",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12v1.5M14.5 12v1.5M10 16.2h4M2 12v3M22 12v3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  check: "M5 13l4.5 4.5L19 7",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12q10-14 20 0-10 14-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  first: "M18 5l-9 7 9 7zM5 5v14",
  flag: "M5 21V4c5-2.5 8 2.5 14 0v10c-6 2.5-9-2.5-14 0",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  half: "M4 6l2.5-2v8M17 4L7 20M14.5 14c1-2.5 5-2 4.5 1L14.5 20H20",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  next: "M9 5l7 7-7 7",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  people:
    "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20c0-8 12-8 12 0M15.5 5a3 3 0 0 1 0 6M18 14.5q3 1.5 3 5.5",
  play: "M7 4.5l12 7.5-12 7.5z",
  previous: "M15 5l-7 7 7 7",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shield: "M12 3l8 3c0 8-3 12.5-8 15-5-2.5-8-7-8-15z",
  skip: "M6 5l9 7-9 7zM19 5v14",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5",
  swords: "M4 4l16 16M20 4L4 20M14 20l6-6M4 14l6 6",
  table: "M2.5 9h19M12 9v11M8 20h8M3 14h3.5v6M3 14v6M21 14h-3.5v6M21 14v6M9.5 9V5.5h5V9",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",
  undo: "M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
  up: "M12 19V5M6 11l6-6 6 6",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
};

export type IconName = keyof typeof PATHS;

/** A decorative line icon in the colour and size of the surrounding text. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
