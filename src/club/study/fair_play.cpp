#include "club/study/fair_play.hpp"

#include <utility>

namespace tabuleiro::club::study {
namespace {

tl::unexpected<Refusal> refuse_assistance() {
  return refuse(no_assistance,
                "a rated or tournament game is at or next to this position; ask again once that "
                "game has moved on or ended");
}

Result<Review> fair_review(const LivePositions& live, const Replayed& game, LineScores scores) {
  std::vector<int> withheld;
  for (int index = 0; index < std::ssize(game.positions); ++index) {
    if (live.nearness(game.subject, game.line.first(index)) != Nearness::far) {
      withheld.push_back(index);
    }
  }
  if (!withheld.empty() && !game.is_finished()) {
    return refuse_assistance();
  }
  return make_review({.positions = game.positions,
                      .log = game.line.log,
                      .scores = std::move(scores),
                      .scale = game.subject.analyst->info().scale,
                      .early_end = game.early_end,
                      .withheld = std::move(withheld),
                      .opening_length = game.opening_length});
}

/// `game` up to the first closed position from `from` on.
Result<Replayed> fair_line(const LivePositions& live, const Replayed& game, std::size_t from) {
  for (std::size_t length = from; length < game.line.log.size(); ++length) {
    const Line so_far = game.line.first(length);
    if (live.nearness(game.subject, so_far) == Nearness::far) {
      continue;
    }
    if (length == from) {
      return refuse_assistance();
    }
    return replay(game.subject, so_far).value();
  }
  return game;
}

}  // namespace

template <class T>
void FairPlay::when_current(std::function<Result<T>()> decide, const Reply<T>& reply) {
  waiting_.emplace_back(
      [decide = std::move(decide), reply](const Result<>& read) { reply(read.and_then(decide)); });
  if (!is_reading_) {
    read_store();
  }
}

void FairPlay::admit(const Replayed& game, const Reply<>& reply) {
  if (game.is_finished()) {
    reply({});
    return;
  }
  when_current<void>(
      [this, subject = game.subject, line = game.line]() -> Result<> {
        if (live_->nearness(subject, line) == Nearness::live) {
          return refuse_assistance();
        }
        return {};
      },
      reply);
}

void FairPlay::admit_practice(const Subject& subject, const Line& line, const Reply<>& reply) {
  when_current<void>(
      [this, subject, line]() -> Result<> {
        if (live_->nearness(subject, line) != Nearness::far) {
          return refuse_assistance();
        }
        return {};
      },
      reply);
}

void FairPlay::score(const Requester& requester, const Replayed& game, Purpose purpose,
                     const Reply<Scores>& reply) {
  scorer_.score(
      requester, game, purpose,
      [this, subject = game.subject, line = game.line, reply](const Result<Scores>& scores) {
        when_current<Scores>(
            [this, subject, line, scores]() -> Result<Scores> {
              if (live_->nearness(subject, line) != Nearness::far) {
                return refuse_assistance();
              }
              return scores;
            },
            reply);
      });
}

void FairPlay::review(const Requester& requester, const Replayed& game,
                      const Reply<Review>& reply) {
  scorer_.score_more(requester, game, [this, game, reply](const Result<LineScores>& scores) {
    if (scores) {
      when_current<Review>([this, game, scores] { return fair_review(*live_, game, *scores); },
                           reply);
    } else {
      reply(refuse(scores.error()));
    }
  });
}

void FairPlay::best_line(const Requester& requester, const Replayed& game,
                         const Reply<Replayed>& reply) {
  continue_line(requester, game, game.line.log.size(), reply);
}

void FairPlay::continue_line(const Requester& requester, const Replayed& game, std::size_t from,
                             const Reply<Replayed>& reply) {
  if (game.positions.back().outcome || game.line.log.size() - from == longest_best_line) {
    when_current<Replayed>([this, game, from] { return fair_line(*live_, game, from); }, reply);
    return;
  }
  scorer_.score(requester, game, Purpose::line,
                [this, requester, game, from, reply](const Result<Scores>& scores) {
                  if (scores) {
                    continue_line(requester, extend(game, scores->front().action).value(), from,
                                  reply);
                  } else {
                    reply(refuse(scores.error()));
                  }
                });
}

void FairPlay::read_store() {
  is_reading_ = true;
  services_.reader.run<void>(
      [live = live_, now = services_.loop.now()](Store& store) -> Result<> {
        live->catch_up(store, now);
        return {};
      },
      [this, served = std::exchange(waiting_, {})](const Result<>& read) {
        for (const Reply<>& reply : served) {
          reply(read);
        }
        is_reading_ = false;
        if (!waiting_.empty()) {
          read_store();
        }
      });
}

}  // namespace tabuleiro::club::study
