// Every page but the home page is downloaded when it is first opened.
import { Part } from "../parts/part";

export const table = new Part("TablePage", () => import("../table/TablePage"));
export const lobby = new Part("LobbyPage", () => import("../lobby/LobbyPage"));
export const tournaments = new Part(
  "TournamentsPage",
  () => import("../tournament/TournamentsPage"),
);
export const tournament = new Part("TournamentPage", () => import("../tournament/TournamentPage"));
export const projector = new Part("ProjectorPage", () => import("../projector/ProjectorPage"));
export const ladder = new Part("LadderPage", () => import("../ladder/LadderPage"));
export const players = new Part("PlayersPage", () => import("../players/PlayersPage"));
export const profile = new Part("ProfilePage", () => import("../players/ProfilePage"));
export const analysis = new Part("AnalysisPage", () => import("../study/AnalysisPage"));
export const rules = new Part("RulesPage", () => import("../rules/RulesPage"));
export const lessons = new Part("LessonsPage", () => import("../lessons/LessonsPage"));
export const lesson = new Part("LessonPage", () => import("../lessons/LessonPage"));
export const puzzles = new Part("PuzzlesPage", () => import("../puzzles/PuzzlesPage"));
export const puzzle = new Part("PuzzlePage", () => import("../puzzles/PuzzlePage"));
export const daily = new Part("DailyPage", () => import("../daily/DailyPage"));
export const writeABot = new Part("WriteABotPage", () => import("../write-a-bot/WriteABotPage"));
export const admin = new Part("AdminPage", () => import("../admin/AdminPage"));
export const setup = new Part("SetupPage", () => import("../admin/SetupPage"));
export const login = new Part("LoginPage", () => import("../account/LoginPage"));
export const claim = new Part("ClaimPage", () => import("../account/ClaimPage"));
export const card = new Part("CardPage", () => import("../account/CardPage"));
