#pragma once

#include <unordered_set>

#include "club/archive/shelving.hpp"
#include "club/study/kept_games.hpp"

namespace tabuleiro::club {

struct SkippedGame {
  Place place;
  Misreading why;
};

/// What has become of a file's games so far.
struct ArchiveReport {
  static constexpr std::size_t most_listed = 1000;

  int added = 0;
  /// Those that the archive held already.
  int known = 0;
  int skipped = 0;
  /// The first of those.
  std::vector<SkippedGame> first_skipped;
  /// Set if the file is in none of the game's formats.
  std::optional<Misreading> unreadable;
  /// The share of the file that is behind, from 0 to 1.
  double progress = 0;
};

/// The steps that take one file into the archive, a batch at a time. One thread at a time may call
/// it. Each batch is stored whole, with its counts, so an import may stop anywhere.
///
/// A game is known if the archive has one with the same moves whose players and date do not differ,
/// where both give them. Each stored game answers for only one game of a file, unless the file
/// repeats it name for name: in a list of bare moves, two equal lines are two games.
class GameImport {
public:
  /// Small enough that a move on a running server hardly waits for one.
  static constexpr int games_a_batch = 256;

  struct Stored {
    int added = 0;
    int known = 0;
    /// The stored games that now answer for the batch's.
    std::vector<ShelvedKey> claimed;
  };

  GameImport(const Catalogue& catalogue, const study::Subject& subject, std::string bytes,
             Companions companions)
      : catalogue_(catalogue),
        subject_(subject),
        bytes_(std::move(bytes)),
        companions_(std::move(companions)) {}

  /// Takes long, and needs no store.
  void read_batch();
  /// In a writer's transaction, which may be tried again.
  Stored store_batch(Store& store) const;
  /// Once that has committed.
  void note(const Stored& stored);

  bool is_read() const { return report_.progress == 1; }
  const ArchiveReport& report() const { return report_; }

private:
  void open();
  Reading<Transcript> transcript_of(const study::KeptGame& kept) const;
  Reading<MarkedGame> mark(const Transcript& transcript) const;

  const Catalogue& catalogue_;
  study::Subject subject_;
  GameMarker marker_{subject_};
  // These two pass to the reader.
  std::string bytes_;
  Companions companions_;
  std::optional<study::KeptGames> reader_;
  std::vector<MarkedGame> batch_;
  std::unordered_set<ShelvedKey> claimed_;
  ArchiveReport report_;
};

}  // namespace tabuleiro::club
