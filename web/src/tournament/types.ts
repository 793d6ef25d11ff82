export type {
  Pairing,
  Round,
  RoundResult as Verdict,
  Standing,
  Tournament,
  TournamentFormat as Format,
  TournamentLists,
  TournamentRequest,
  TournamentState as TournamentReply,
  TournamentSummary,
} from "../api/types";
