#pragma once

#include <map>

#include "club/archive/game_import.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::club {

struct ArchiveFile {
  study::Subject subject;
  /// For the office's log.
  std::string name;
  std::string bytes;
  Companions companions;
};

/// Fills and empties the club's archive in short transactions, between which others write. Files
/// are read on a thread of its own. Call it on the loop.
///
/// Each transaction checks that the `admin` still is one. `User{}` stands for the server's shell.
class Archive {
public:
  using Progress = std::function<void(const ArchiveReport&)>;
  /// By game.
  using Sizes = std::map<std::string_view, std::int64_t>;

  explicit Archive(Services& services) : services_(services), workers_(services.loop, queue, 1) {}

  /// Calls `on_progress` after each batch. What was stored before a refusal stays.
  void import_file(const User& admin, ArchiveFile file, Progress on_progress,
                   Reply<ArchiveReport> reply);
  void empty(const User& admin, const study::Subject& subject, Reply<> reply);
  void sizes(Reply<Sizes> reply);

private:
  static constexpr QueueLimits queue{"files for the archive", 8, 16, 32};

  struct Run;

  void read_batch(const std::shared_ptr<Run>& run);
  void store_batch(const std::shared_ptr<Run>& run);
  void remove_shelves(const User& admin, std::string_view game, bool is_first, Reply<> reply);

  Services& services_;
  WorkerPool workers_;
};

}  // namespace tabuleiro::club
