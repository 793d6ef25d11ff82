#include "club/tournaments/entries.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/tournaments/eligibility.hpp"
#include "runtime/secrets.hpp"
#include "table/request.hpp"

namespace tabuleiro::club {
namespace {

constexpr int tournament_id_length = 12;

Result<> check_figures(const TournamentTerms& terms) {
  struct Figure {
    std::string_view name;
    std::int64_t value;
    std::int64_t least;
    std::int64_t most;
  };
  const bool is_swiss = terms.format == TournamentFormat::swiss;
  if (is_swiss ? terms.cycles != 1 : terms.rounds != 0) {
    return refuse(codes::bad_request, "\"rounds\" is for a Swiss and \"cycles\" for a round robin");
  }
  namespace most = tournament_limits;
  for (const Figure& figure : {Figure{"rounds", terms.rounds, 0, most::swiss_rounds},
                               Figure{"cycles", terms.cycles, 1, most::cycles},
                               Figure{"no_show", terms.no_show.count(), 1, most::no_show.count()},
                               Figure{"pause", terms.pause.count(), 0, most::pause.count()}}) {
    if (figure.value < figure.least || figure.value > figure.most) {
      return refuse(codes::bad_request, fmt::format("\"{}\" is from {} to {}, not {}", figure.name,
                                                    figure.least, figure.most, figure.value));
    }
  }
  return {};
}

Result<> check_occasion(const TournamentTerms& terms, Time now) {
  if (terms.listed && !terms.class_id.empty()) {
    return refuse(codes::bad_request, R"(a tournament with a "class" cannot be "listed")");
  }
  if (terms.starts_at && *terms.starts_at <= now) {
    return refuse(codes::bad_start_time,
                  "\"starts_at\" is in the past; it counts milliseconds since 1970");
  }
  if (terms.starts_at && *terms.starts_at > now + tournament_limits::notice) {
    return refuse(codes::bad_start_time, fmt::format("\"starts_at\" is over {} days away",
                                                     tournament_limits::notice.count()));
  }
  return {};
}

/// The options with their defaults, if a table for two can be made on these terms.
Result<Setup> options_for_duels(const Catalogue& catalogue, const TournamentTerms& terms) {
  if (const auto kind = catalogue.find(terms.game); kind && (*kind)->info().seats != 2) {
    return refuse(codes::bad_request, fmt::format("a tournament needs a game for two; {} seats {}",
                                                  terms.game, (*kind)->info().seats));
  }
  TableRequest trial{
      .game = terms.game, .seats = {{}, {}}, .options = terms.options, .rated = terms.rated};
  trial.settings.clock = terms.clock;
  trial.settings.opening = terms.opening;
  return new_record(catalogue, std::move(trial), {}).map([](const TableRecord& record) {
    return record.setup;
  });
}

bool is_over(const Tournament& tournament) {
  return tournament.status == TournamentStatus::finished ||
         tournament.status == TournamentStatus::cancelled;
}

/// A new number or, once those run out, that of someone who left without ever being paired.
/// Otherwise joining and leaving again and again would close a tournament.
std::optional<EntrantNumber> number_for_newcomer(const Tournament& tournament) {
  const auto entries = static_cast<EntrantNumber>(tournament.entrants.size());
  if (entries < tournament_limits::entries) {
    return entries;
  }
  std::vector<bool> was_paired(entries);
  for (const Round& round : tournament.rounds) {
    for (const Pairing& pairing : round) {
      was_paired[pairing.entrants[0]] = true;
      was_paired[pairing.entrants[pairing.is_bye() ? 0 : 1]] = true;
    }
  }
  for (EntrantNumber number = entries - 1; number >= 0; --number) {
    if (!tournament.entrants[number].is_active() && !was_paired[number]) {
      return number;
    }
  }
  return std::nullopt;
}

/// There must be room.
Entrant& enter_newcomer(Tournament& tournament) {
  const EntrantNumber number = number_for_newcomer(tournament).value();
  return number < std::ssize(tournament.entrants) ? tournament.entrants[number]
                                                  : tournament.entrants.emplace_back();
}

/// `entrant` is nothing for a newcomer.
Result<> check_room_for(const Tournament& tournament, std::optional<EntrantNumber> entrant) {
  if (is_over(tournament)) {
    return refuse(codes::entries_closed, "the tournament is over");
  }
  if (!tournament.rounds.empty() && std::ssize(tournament.rounds) >= tournament.planned_rounds) {
    return refuse(codes::entries_closed, "the last round is already paired");
  }
  const bool is_swiss = tournament.terms.format == TournamentFormat::swiss;
  const auto seats_entrant = [&](const Pairing& pairing) {
    return entrant && pairing.includes(*entrant);
  };
  if (!is_swiss && !tournament.rounds.empty() &&
      std::ranges::none_of(tournament.rounds.front(), seats_entrant)) {
    return refuse(codes::entries_closed, "a round robin takes nobody new once it has started");
  }
  const int most =
      is_swiss ? tournament_limits::swiss_entrants : tournament_limits::round_robin_entrants;
  if (std::ssize(tournament.active_entrants()) >= most) {
    return refuse(codes::tournament_full, fmt::format("this format takes {} entrants", most));
  }
  if (!entrant && !number_for_newcomer(tournament)) {
    return refuse(codes::tournament_full,
                  fmt::format("a tournament takes {} entries, counting those who played and left",
                              tournament_limits::entries));
  }
  return {};
}

void forfeit_game_of(Tournament& tournament, EntrantNumber entrant) {
  if (tournament.rounds.empty()) {
    return;
  }
  for (Pairing& pairing : tournament.rounds.back()) {
    if (pairing.is_pending() && pairing.includes(entrant)) {
      pairing.forfeit_by(entrant);
    }
  }
}

/// A removal leaves its game unrated, which must be no way out for a host who is losing. With no
/// clock, though, nothing else would end a game that the opponent deserted.
bool would_spare_hosts_rating(const Tournament& tournament, EntrantNumber removed) {
  const std::optional<EntrantNumber> host = tournament.number_of(tournament.host);
  const Pairing* game = tournament.game_of(removed);
  if (!tournament.terms.rated || !host || game == nullptr || !game->includes(*host)) {
    return false;
  }
  return removed == *host || tournament.terms.clock.is_set();
}

/// The name goes too: with no user, nothing could take it off later.
void disown(Entrant& entrant) {
  entrant.who = {.kind = OccupantKind::person};
  if (entrant.is_active()) {
    entrant.status = EntrantStatus::withdrawn;
  }
}

void keep_one_entry(Tournament& tournament, EntrantNumber as_guest, EntrantNumber as_player) {
  Entrant& guest = tournament.entrants[as_guest];
  Entrant& player = tournament.entrants[as_player];
  const bool is_barred = player.status == EntrantStatus::removed;
  const bool keeps_guests = guest.is_active() && !player.is_active() && !is_barred;
  const EntrantNumber dropped = keeps_guests ? as_player : as_guest;
  const Pairing* game = tournament.game_of(as_guest);
  if (is_barred || (game != nullptr && game->includes(as_player))) {
    forfeit_game_of(tournament, dropped);
  }
  if (keeps_guests) {
    guest.who = player.who;
  }
  disown(tournament.entrants[dropped]);
}

}  // namespace

Result<Tournament> new_tournament(const Catalogue& catalogue, TournamentTerms terms, UserId host,
                                  Time now) {
  const auto name =
      check_figures(terms).and_then([&] { return check_occasion(terms, now); }).and_then([&] {
        return display_name(terms.name);
      });
  const auto options = name ? options_for_duels(catalogue, terms) : refuse(name.error());
  if (!options) {
    return refuse(options.error());
  }
  terms.name = *name;
  terms.options = *options;
  Tournament tournament{random_word(tournament_id_length), std::move(terms), host, now};
  tournament.next_round_at = tournament.terms.starts_at;
  tournament.invite_secret = tournament.terms.invite_only ? random_token() : "";
  return tournament;
}

Result<> check_host(const Tournament& tournament, UserId user) {
  if (user == nobody || user != tournament.host) {
    return refuse(codes::not_host, "only the tournament's host may do that");
  }
  return {};
}

Result<> admit(Tournament& tournament, const User& user, std::string_view invite_key) {
  const std::optional<EntrantNumber> number = tournament.number_of(user.id);
  if (number && tournament.entrants[*number].is_active()) {
    return {};
  }
  if (number && tournament.entrants[*number].status == EntrantStatus::removed) {
    return refuse(codes::removed_by_host, "the host removed you from this tournament");
  }
  const auto name = check_eligible(tournament, user, invite_key)
                        .and_then([&] { return check_room_for(tournament, number); })
                        .and_then([&] { return display_name(user.name); });
  if (!name) {
    return refuse(name.error());
  }
  Entrant& entrant = number ? tournament.entrants[*number] : enter_newcomer(tournament);
  entrant.status = EntrantStatus::active;
  // Results already stand under the name of someone who comes back after the start.
  if (!number || tournament.rounds.empty()) {
    entrant.who = Occupant::person(user);
    entrant.who.name = *name;
  }
  return {};
}

Result<> admit_bot(Tournament& tournament, int level) {
  if (level < 0 || level > top_bot_level) {
    return refuse(codes::bad_request, fmt::format("a bot's level is from 0 to {}", top_bot_level));
  }
  if (tournament.terms.rated) {
    return refuse(codes::not_allowed, "a rated tournament takes no built-in bot");
  }
  const auto bots = std::ranges::count_if(tournament.entrants, [](const Entrant& entrant) {
    return entrant.is_active() && entrant.who.kind == OccupantKind::bot;
  });
  if (bots >= tournament_limits::built_in_bots) {
    return refuse(codes::tournament_full, fmt::format("a tournament takes {} built-in bots",
                                                      tournament_limits::built_in_bots));
  }
  return check_room_for(tournament, std::nullopt).map([&] {
    enter_newcomer(tournament) = {Occupant::bot(level)};
  });
}

Result<> withdraw(Tournament& tournament, UserId user) {
  const std::optional<EntrantNumber> number = tournament.number_of(user);
  if (number && tournament.entrants[*number].is_active() && !is_over(tournament)) {
    tournament.entrants[*number].status = EntrantStatus::withdrawn;
  }
  return {};
}

Result<> expel(Tournament& tournament, EntrantNumber entrant) {
  if (entrant < 0 || entrant >= std::ssize(tournament.entrants)) {
    return refuse(codes::not_found, fmt::format("there is no entrant number {}", entrant));
  }
  if (is_over(tournament)) {
    return refuse(codes::entries_closed, "the tournament is over");
  }
  if (would_spare_hosts_rating(tournament, entrant)) {
    return refuse(codes::not_allowed, "finish your own rated game before removing its players");
  }
  Entrant& leaver = tournament.entrants[entrant];
  // Or else they could come back by the same link, as a new guest.
  if (tournament.terms.invite_only && leaver.status != EntrantStatus::removed &&
      leaver.who.kind == OccupantKind::person) {
    ++tournament.invite_renewals;
  }
  leaver.status = EntrantStatus::removed;
  forfeit_game_of(tournament, entrant);
  return {};
}

void pass_entry(Tournament& tournament, UserId guest, const User& player) {
  if (tournament.host == guest) {
    tournament.host = player.id;
  }
  const std::optional<EntrantNumber> as_guest = tournament.number_of(guest);
  if (!as_guest) {
    return;
  }
  const std::optional<EntrantNumber> as_player = tournament.number_of(player.id);
  if (!as_player || as_player == as_guest) {
    tournament.entrants[*as_guest].who = Occupant::person(player);
  } else if (is_over(tournament)) {
    tournament.entrants[*as_guest].who.user = nobody;
  } else {
    keep_one_entry(tournament, *as_guest, *as_player);
  }
}

void erase_entry(Tournament& tournament, UserId user) {
  if (tournament.host == user) {
    tournament.host = nobody;
  }
  if (const std::optional<EntrantNumber> number = tournament.number_of(user)) {
    disown(tournament.entrants[*number]);
  }
}

}  // namespace tabuleiro::club
