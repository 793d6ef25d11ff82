#include "club/archive/game_import.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace tabuleiro::club {
namespace {

auto particulars_of(const ShelvedGame& game) {
  return std::tie(game.first_name, game.second_name, game.event, game.played_on);
}

/// Events are not compared, since each collection has its own names for them.
bool may_be_the_same(const ShelvedGame& one, const ShelvedGame& other) {
  const auto agree = [](const std::string& left, const std::string& right) {
    return left.empty() || right.empty() || left == right;
  };
  return agree(one.first_name, other.first_name) && agree(one.second_name, other.second_name) &&
         (one.played_on.starts_with(other.played_on) || other.played_on.starts_with(one.played_on));
}

/// Gives `stored` what only `read` knows, and returns whether there was any.
bool complete_particulars(ShelvedGame& stored, const ShelvedGame& read) {
  bool has_changed = false;
  for (const auto member : {&ShelvedGame::first_name, &ShelvedGame::second_name,
                            &ShelvedGame::event, &ShelvedGame::played_on}) {
    if ((stored.*member).empty() && !(read.*member).empty()) {
      stored.*member = read.*member;
      has_changed = true;
    }
  }
  return has_changed;
}

/// The games with one list of moves that the archive has, or is about to.
struct SameMoves {
  /// Those that answer for no game of the file yet.
  std::vector<ShelvedGame> free;
  /// The others, if they have both names.
  std::vector<ShelvedGame> named;

  void note_claimed(const ShelvedGame& game) {
    if (!game.first_name.empty() && !game.second_name.empty()) {
      named.push_back(game);
    }
  }

  bool is_repeated_by(const ShelvedGame& game) const {
    return std::ranges::count(named, particulars_of(game), particulars_of) > 0;
  }

  /// An exact match goes before one that only does not differ.
  std::optional<ShelvedGame> claim_for(const ShelvedGame& game) {
    auto found = std::ranges::find(free, particulars_of(game), particulars_of);
    if (found == free.end()) {
      found = std::ranges::find_if(
          free, [&](const ShelvedGame& stored) { return may_be_the_same(stored, game); });
    }
    if (found == free.end()) {
      return std::nullopt;
    }
    std::swap(*found, free.back());
    ShelvedGame claimed = std::move(free.back());
    free.pop_back();
    return claimed;
  }
};

std::optional<GameResult> recorded_result(const Transcript& transcript) {
  if (transcript.result) {
    return result_for(transcript.result->winners);
  }
  if (transcript.early_end && transcript.early_end->ending != "cancelled") {
    return result_for(transcript.early_end->winners);
  }
  return std::nullopt;
}

}  // namespace

void GameImport::read_batch() {
  if (!reader_) {
    open();
  }
  batch_.clear();
  for (int count = 0; count < games_a_batch; ++count) {
    const std::optional<study::KeptGame> found = reader_ ? reader_->next() : std::nullopt;
    if (!found) {
      report_.progress = 1;
      return;
    }
    Reading<MarkedGame> marked =
        transcript_of(*found).and_then([this](const Transcript& read) { return mark(read); });
    if (marked) {
      batch_.push_back(std::move(*marked));
    } else if (++report_.skipped <= static_cast<int>(ArchiveReport::most_listed)) {
      report_.first_skipped.push_back({found->place, marked.error()});
    }
  }
  report_.progress = reader_->progress();
}

GameImport::Stored GameImport::store_batch(Store& store) const {
  std::vector<std::int64_t> digests(batch_.size());
  std::ranges::transform(batch_, digests.begin(),
                         [](const MarkedGame& marked) { return marked.game.digest; });
  std::map<std::string, SameMoves> by_actions;
  for (ShelvedGame& game : store.archive().with_digests(digests)) {
    SameMoves& same = by_actions[game.actions];
    if (claimed_.contains(game.key)) {
      same.note_claimed(game);
    } else {
      same.free.push_back(std::move(game));
    }
  }

  std::vector<const MarkedGame*> fresh;
  std::vector<ShelvedKey> claimed;
  for (const MarkedGame& marked : batch_) {
    SameMoves& same = by_actions[marked.game.actions];
    if (same.is_repeated_by(marked.game)) {
      continue;
    }
    if (std::optional<ShelvedGame> known = same.claim_for(marked.game)) {
      claimed.push_back(known->key);
      if (complete_particulars(*known, marked.game)) {
        store.archive().describe(*known);
      }
    } else {
      fresh.push_back(&marked);
    }
    same.note_claimed(marked.game);
  }
  const std::vector<ShelvedKey> added = shelve(store, subject_.id, GameSource::archive, fresh);
  claimed.insert(claimed.end(), added.begin(), added.end());
  return {static_cast<int>(added.size()), static_cast<int>(batch_.size() - added.size()), claimed};
}

void GameImport::note(const Stored& stored) {
  report_.added += stored.added;
  report_.known += stored.known;
  claimed_.insert(stored.claimed.begin(), stored.claimed.end());
}

void GameImport::open() {
  Reading<study::KeptGames> reader =
      study::KeptGames::open(subject_, std::exchange(bytes_, {}), std::move(companions_));
  if (reader) {
    reader_.emplace(std::move(*reader));
  } else {
    report_.unreadable = reader.error();
  }
}

Reading<Transcript> GameImport::transcript_of(const study::KeptGame& kept) const {
  if (kept.record.empty()) {
    return kept.transcript;
  }
  study::Recognition found = study::recognise_record(catalogue_, subject_, kept.record);
  if (found.subject.id != subject_.id) {
    return misread(Flaw::other_rules, found.subject.id, subject_.analyst->info().example);
  }
  if (found.reading) {
    found.reading->date = kept.transcript->date;
  }
  return std::move(found.reading);
}

Reading<MarkedGame> GameImport::mark(const Transcript& transcript) const {
  const std::string_view example = subject_.analyst->info().example;
  if (!transcript.line.start.empty()) {
    return misread(Flaw::other_rules, transcript.line.start, example);
  }
  if (transcript.line.log.empty()) {
    return misread(Flaw::no_game, transcript.event, example);
  }
  return marker_.mark(transcript.line.log, recorded_result(transcript)).map([&](MarkedGame marked) {
    marked.game.first_name = transcript.names[0];
    marked.game.second_name = transcript.names[1];
    marked.game.event = transcript.event;
    marked.game.played_on = transcript.date;
    return marked;
  });
}

}  // namespace tabuleiro::club
