#include <algorithm>
#include <chrono>
#include <span>
#include <thread>
#include <unordered_set>

#include <fmt/format.h>

#include "club/accounts/roster.hpp"
#include "club/players/enrolment.hpp"
#include "club/players/player.hpp"
#include "club/players/player_store.hpp"

namespace tabuleiro::club {
namespace {

using ImportClock = std::chrono::steady_clock;

/// How long a transaction goes on taking rows.
constexpr Millis longest_import_batch{40};

/// How long to leave the write lock free after holding it for `held`. Whoever waits for SQLite's
/// lock is in no queue: they try again after at most 25 ms at first, and at most 100 ms later.
ImportClock::duration pause_after_holding(ImportClock::duration held) {
  return std::clamp<ImportClock::duration>(held / 2, Millis(30), Millis(110));
}

bool is_importable(std::int64_t number) {
  return number >= 0 && number <= Roster::largest_imported_number;
}

bool has_importable_counters(const Statistics& statistics) {
  const auto fits = [](const Tally& tally) {
    return is_importable(tally.wins) && is_importable(tally.losses) && is_importable(tally.draws);
  };
  return fits(statistics.total) && std::ranges::all_of(statistics.by_game, [&](const auto& game) {
           return fits(game.second);
         });
}

Result<Player> draft_imported(Store& store, const ImportedPlayer& row) {
  auto player = draft_player(store, row.nickname, row.name);
  if (player && !has_importable_counters(row.statistics)) {
    return refuse(codes::bad_request,
                  fmt::format("a counter is from 0 to {}", Roster::largest_imported_number));
  }
  return player;
}

/// Judges the row again, since someone may have taken its nickname meanwhile.
Result<PlayerId> register_imported(Store& store, const ImportedPlayer& row, Time now) {
  return draft_imported(store, row).map([&](Player player) {
    const bool keeps_id = row.id && is_importable(*row.id) && store.players().reserve_id(*row.id);
    player.id = keeps_id ? *row.id : store.players().reserve_next_id();
    player.statistics = row.statistics;
    insert_with_new_user(store, player, now);
    return player.id;
  });
}

/// Goes through the rows twice, a batch at a time. The first pass only reads, and finds the highest
/// id that the file asks for. New ids then start above it, so that neither a row without one nor a
/// sign-up takes a later row's own, even if the import is interrupted and run again.
class ImportRun : public std::enable_shared_from_this<ImportRun> {
public:
  ImportRun(Services& services, std::vector<ImportedPlayer> rows, std::optional<std::string> digest,
            Reply<ImportReport> reply)
      : services_(services),
        rows_(std::move(rows)),
        digest_(std::move(digest)),
        reply_(std::move(reply)) {}

  void judge_batch() {
    services_.reader.run<std::vector<Result<>>>(
        [self = shared_from_this(), batch = batch_from(accepted_.size())](Store& store) {
          std::vector<Result<>> verdicts;
          for (const ImportedPlayer& row : batch) {
            verdicts.push_back(draft_imported(store, row).map([](const Player&) {}));
          }
          return verdicts;
        },
        [self = shared_from_this()](const auto& verdicts) { self->on_judged(verdicts); });
  }

private:
  using Outcomes = std::vector<Result<PlayerId>>;

  std::span<const ImportedPlayer> batch_from(std::size_t first) const {
    return std::span(rows_).subspan(first,
                                    std::min(rows_.size() - first, Roster::most_rows_a_commit));
  }

  void on_judged(const Result<std::vector<Result<>>>& verdicts) {
    if (!verdicts) {
      reply_(refuse(verdicts.error()));
      return;
    }
    for (const Result<>& verdict : *verdicts) {
      accepted_.push_back(verdict ? accept(rows_[accepted_.size()]) : verdict);
    }
    if (accepted_.size() < rows_.size()) {
      judge_batch();
    } else {
      store_batch();
    }
  }

  Result<> accept(const ImportedPlayer& row) {
    if (!nicknames_.insert(row.nickname).second) {
      return refuse(codes::nickname_taken,
                    fmt::format("the nickname {} is taken by an earlier row", row.nickname));
    }
    if (row.id && is_importable(*row.id)) {
      lowest_new_id_ = std::max(lowest_new_id_, *row.id + 1);
    }
    return {};
  }

  void store_batch() {
    services_.writer.run<Outcomes>(
        [self = shared_from_this(), first = report_.rows.size(),
         now = services_.loop.now()](Store& store) { return self->store_rows(store, first, now); },
        [self = shared_from_this(), start = ImportClock::now()](const Result<Outcomes>& outcomes) {
          self->on_stored(outcomes, ImportClock::now() - start);
        });
  }

  /// On the writer's thread.
  Outcomes store_rows(Store& store, std::size_t first, Time now) const {
    const auto deadline = ImportClock::now() + longest_import_batch;
    store.players().raise_lowest_new_id(lowest_new_id_);
    Outcomes outcomes;
    for (std::size_t index = first, stored = 0; index < rows_.size(); ++index) {
      if (!accepted_[index]) {
        outcomes.emplace_back(refuse(accepted_[index].error()));
      } else if (stored == 0 ||
                 (stored < Roster::most_rows_a_commit && ImportClock::now() < deadline)) {
        outcomes.push_back(register_imported(store, rows_[index], now));
        ++stored;
      } else {
        return outcomes;
      }
    }
    if (digest_) {
      store.players().note_import(*digest_, now);
    }
    return outcomes;
  }

  void on_stored(const Result<Outcomes>& outcomes, ImportClock::duration taken) {
    if (!outcomes) {
      reply_(refuse(outcomes.error()));
      return;
    }
    report_.rows.insert(report_.rows.end(), outcomes->begin(), outcomes->end());
    if (report_.rows.size() == rows_.size()) {
      reply_(std::move(report_));
      return;
    }
    std::this_thread::sleep_for(pause_after_holding(taken));
    store_batch();
  }

  Services& services_;
  const std::vector<ImportedPlayer> rows_;
  const std::optional<std::string> digest_;
  Reply<ImportReport> reply_;
  /// What the first pass made of each row.
  std::vector<Result<>> accepted_;
  std::unordered_set<std::string_view> nicknames_;
  PlayerId lowest_new_id_ = 0;
  ImportReport report_;
};

}  // namespace

void Roster::has_imported(const std::string& digest, Reply<bool> reply) {
  services_.reader.run<bool>([digest](Store& store) { return store.players().has_import(digest); },
                             std::move(reply));
}

void Roster::import_players(std::vector<ImportedPlayer> rows, std::optional<std::string> digest,
                            Reply<ImportReport> reply) {
  std::make_shared<ImportRun>(services_, std::move(rows), std::move(digest), std::move(reply))
      ->judge_batch();
}

}  // namespace tabuleiro::club
