#pragma once

#include <boost/describe/class.hpp>

#include "club/tournaments/tournament.hpp"
#include "table/record.hpp"
#include "table/settings.hpp"
#include "table/view.hpp"

namespace tabuleiro::club {

/// What a list shows of an unfinished table. No move changes it.
struct TableSummary {
  std::string id;
  std::string game;
  Setup options;
  ClockRule clock;
  bool rated = false;
  /// Empty outside a tournament.
  std::string tournament;
  TableStatus status = TableStatus::waiting;
  std::vector<Occupant> seats;
  OpeningKind opening = OpeningKind::usual;

  bool operator==(const TableSummary&) const = default;
};
BOOST_DESCRIBE_STRUCT(TableSummary, (),
                      (id, game, options, clock, rated, tournament, status, opening))

struct OwnTable {
  TableSummary table;
  SeatSet mine;
  bool my_turn = false;

  bool operator==(const OwnTable&) const = default;
};

/// Two people are paired when they ask for equal terms.
struct SeekTerms {
  std::string game;
  Setup options;
  ClockRule clock;
  bool rated = false;
  OpeningKind opening = OpeningKind::usual;

  bool operator==(const SeekTerms&) const = default;
};
BOOST_DESCRIBE_STRUCT(SeekTerms, (), (game, options, clock, rated, opening))

/// Someone's wish to be paired.
struct Seek {
  std::string id;
  Occupant seeker;
  SeekTerms terms;
  /// Empty until it is paired.
  std::string table;

  bool operator==(const Seek&) const = default;
};
BOOST_DESCRIBE_STRUCT(Seek, (), (id, terms, table))

/// All that is public and going on, newest first.
struct Listing {
  std::vector<Seek> seeks;
  std::vector<TableSummary> open;
  std::vector<TableSummary> running;
  std::vector<TournamentSummary> tournaments;

  bool operator==(const Listing&) const = default;
};

}  // namespace tabuleiro::club
