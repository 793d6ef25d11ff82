// The tabs of the admin area. Each is a part, so an admin downloads only those that they open.
import type { ComponentType } from "preact";
import type { Language } from "../i18n/language";
import { ReportCount } from "../moderation/ReportCount";
import { Part } from "../parts/part";

export interface SectionProps {
  /** The ARG of `/admin/SECTION/ARG`, decoded; empty if there is none. */
  argument: string;
}

export interface AdminSection {
  /** The SECTION of its address. */
  id: string;
  label(t: Language): string;
  /** Follows the label on the tab. */
  Badge?: ComponentType;
  /** Its `Section` is drawn only for an admin, below the page's `h1` and the tabs. */
  part: Part<{ Section: ComponentType<SectionProps> }>;
}

/** In the order of the tabs. `/admin` shows the first. */
export const sections: AdminSection[] = [
  {
    id: "club",
    label: (t) => t.office.club,
    part: new Part("ClubSection", () => import("./ClubSection")),
  },
  {
    id: "people",
    label: (t) => t.people.title,
    part: new Part("PeopleSection", () => import("./people/PeopleSection")),
  },
  {
    id: "classes",
    label: (t) => t.classes.classes,
    part: new Part("ClassesSection", () => import("../classes/ClassesSection")),
  },

  {
    id: "reports",
    label: (t) => t.moderation.reports,
    Badge: ReportCount,
    part: new Part("ReportsSection", () => import("../moderation/ReportsSection")),
  },
  {
    id: "games",
    label: (t) => t.moderation.games,
    part: new Part("GamesSection", () => import("../moderation/GamesSection")),
  },

  {
    id: "archive",
    label: (t) => t.archive.tab,
    part: new Part("ArchiveSection", () => import("../archive/ArchiveSection")),
  },
  {
    id: "log",
    label: (t) => t.office.log,
    part: new Part("LogSection", () => import("./LogSection")),
  },
];
