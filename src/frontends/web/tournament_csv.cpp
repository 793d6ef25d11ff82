#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/enum_names.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

using fmt::to_string;
constexpr const char* byte_order_mark = "\xEF\xBB\xBF";

std::string name_in_sheet(const Occupant& who) {
  return who.kind == OccupantKind::bot ? fmt::format("Bot {}", who.bot_level) : who.name;
}

std::string kind_in_sheet(const Occupant& who) {
  if (who.kind == OccupantKind::bot) {
    return "bot";
  }
  if (who.bot_account) {
    return "bot_account";
  }
  return who.nickname.empty() ? "guest" : "player";
}

/// Empty for anyone but a bot account.
std::string owner_in_sheet(const club::TournamentSheet& sheet, club::EntrantNumber entrant) {
  if (entrant == club::no_entrant) {
    return "";
  }
  const auto found = sheet.owners.find(sheet.view.tournament.entrants[entrant].who.nickname);
  return found == sheet.owners.end() ? "" : found->second;
}

}  // namespace

std::string standings_csv(const club::TournamentSheet& sheet) {
  const club::TournamentView& view = sheet.view;
  std::string text = byte_order_mark;
  text += csv_line({"place", "entrant", "name", "nickname", "kind", "status", "points", "wins",
                    "draws", "losses", "buchholz", "sonneborn_berger", "head_to_head", "owner"});
  for (const club::Standing& line : view.standings) {
    const auto& [who, status] = view.tournament.entrants[line.entrant];
    text += csv_line({to_string(line.place), to_string(line.entrant), name_in_sheet(who),
                      who.nickname, kind_in_sheet(who), name_of(status), to_string(line.points),
                      to_string(line.wins), to_string(line.draws), to_string(line.losses),
                      to_string(line.buchholz), to_string(line.sonneborn_berger),
                      to_string(line.head_to_head), owner_in_sheet(sheet, line.entrant)});
  }
  return text;
}

std::string games_csv(const club::TournamentSheet& sheet) {
  const club::Tournament& tournament = sheet.view.tournament;
  std::string text = byte_order_mark;
  text +=
      csv_line({"round", "board", "first_entrant", "first_name", "first_result", "second_entrant",
                "second_name", "second_result", "table", "first_owner", "second_owner"});
  for (std::size_t round = 0; round < tournament.rounds.size(); ++round) {
    int board = 0;
    for (const club::Pairing& pairing : tournament.rounds[round]) {
      std::vector<std::string> cells{to_string(round + 1), to_string(++board)};
      for (const Seat seat : {0, 1}) {
        if (const club::EntrantNumber entrant = pairing.entrants[seat];
            entrant == club::no_entrant) {
          cells.insert(cells.end(), {"", "", ""});
        } else {
          cells.insert(cells.end(),
                       {to_string(entrant), name_in_sheet(tournament.entrants[entrant].who),
                        name_of(pairing.verdicts[seat])});
        }
      }
      cells.insert(cells.end(), {pairing.table, owner_in_sheet(sheet, pairing.entrants[0]),
                                 owner_in_sheet(sheet, pairing.entrants[1])});
      text += csv_line(cells);
    }
  }
  return text;
}

}  // namespace tabuleiro::web
