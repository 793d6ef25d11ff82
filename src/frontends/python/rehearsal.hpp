#pragma once

#include <memory>
#include <string>
#include <vector>

#include <boost/json/fwd.hpp>

#include "game/catalogue.hpp"
#include "game/sighting.hpp"
#include "game/transcript.hpp"

namespace tabuleiro::python {

/// A game away from any table: a match and its log, as a value that is cheap to copy.
class Rehearsal {
public:
  /// Missing options take their defaults. `board` is empty for the usual opening.
  static Result<Rehearsal> start(const GameKind& kind, Setup setup, const Seed& seed,
                                 std::string board);
  /// A game that `viewer` cannot tell from the one in a table's JSON. Refuses a table that is
  /// malformed, contradicts itself, or does not show what `viewer` sees.
  static Result<Rehearsal> imagine(const Catalogue& catalogue, const boost::json::value& table,
                                   Viewer viewer, const Seed& seed);

  Rehearsal(const Rehearsal& other);
  Rehearsal(Rehearsal&&) = default;

  const GameKind& kind() const { return *origin_->kind; }
  const Setup& setup() const { return origin_->setup; }
  const Match& match() const { return *match_; }

  /// A refusal leaves the game as it was.
  Result<> play(Seat seat, std::string_view action);

  /// For a game that hides nothing.
  Line line() const;
  /// Those fields of a table's JSON that tell of the game. They are all that `imagine` reads.
  boost::json::value table(Viewer viewer) const;

private:
  struct Origin {
    const GameKind* kind = nullptr;
    Setup setup;
    std::string board;
  };

  Rehearsal(Origin origin, std::unique_ptr<Match> match);

  static Result<Rehearsal> agreeing_with(const GameKind& kind, const Sighting& seen,
                                         const Seed& seed);

  void note(Seat seat, std::string_view action, Disclosure disclosure);
  std::vector<SeatedAction> log_for(Viewer viewer) const;

  std::shared_ptr<const Origin> origin_;
  std::unique_ptr<Match> match_;
  /// A line an action: its seat's digit, whether it was secret, and its text. One block of memory
  /// keeps a copy late in a game as quick as an early one.
  std::string log_;
  /// How much of `log_` is known to all.
  std::size_t revealed_ = 0;
};

}  // namespace tabuleiro::python
