#include "club/study/scorer.hpp"

#include <algorithm>

namespace tabuleiro::club::study {
namespace {

/// Enough for a reply to be worth its bytes, and few enough for the page to fill steadily.
constexpr int positions_a_review_step = 3;

int level_for(Purpose purpose) {
  constexpr int glance_level = 4;
  constexpr int review_level = 8;
  constexpr int line_level = 7;
  if (purpose == Purpose::glance) {
    return glance_level;
  }
  if (purpose == Purpose::line) {
    return line_level;
  }
  return purpose == Purpose::review ? review_level : top_bot_level;
}

/// The position must not be the end of the game.
PositionKey key_of(const Replayed& game, std::size_t index) {
  const GridView& view = game.positions[index].view;
  return {game.subject.id, view.pieces, *view.mover};
}

}  // namespace

Reading<Replayed> replay(const Subject& subject, Line line) {
  return subject.analyst->replay(line).map([&](std::vector<Position> positions) {
    Replayed game{subject, {line.start, {}}, std::move(positions)};
    // The log may spell an action in another way, such as "F5", than the scores will.
    for (std::size_t index = 1; index < game.positions.size(); ++index) {
      const auto& targets = game.positions[index - 1].view.targets;
      const int cell = *game.positions[index].view.last;
      game.line.log.push_back(std::ranges::find(targets, cell, &GridView::Target::cell)->action);
    }
    return game;
  });
}

Reading<Replayed> extend(const Replayed& game, std::string action) {
  Line line = game.line;
  line.log.push_back(std::move(action));
  return replay(game.subject, std::move(line));
}

unsigned Scorer::default_threads() {
  return std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
}

void Scorer::score(const Requester& requester, const Replayed& game, Purpose purpose,
                   Reply<Scores> reply) {
  if (game.positions.back().outcome) {
    reply(Scores{});
    return;
  }
  enqueue(requester, purpose,
          {game.subject.analyst, game.line, key_of(game, game.line.log.size()), std::move(reply)});
}

void Scorer::score_more(const Requester& requester, const Replayed& game,
                        const Reply<LineScores>& reply) {
  continue_review(requester, std::make_shared<const Replayed>(game), positions_a_review_step,
                  reply);
}

void Scorer::continue_review(const Requester& requester,
                             const std::shared_ptr<const Replayed>& game, int steps_left,
                             const Reply<LineScores>& reply) {
  LineScores scores(game->positions.size());
  std::optional<std::size_t> last_missing;
  for (std::size_t index = 0; index < scores.size() && !game->positions[index].outcome; ++index) {
    scores[index] = cache_.find(key_of(*game, index), level_for(Purpose::review));
    last_missing = scores[index] ? last_missing : index;
  }
  if (!last_missing || steps_left == 0) {
    reply(std::move(scores));
    return;
  }
  const auto go_on = [this, requester, game, steps_left, reply](const Result<Scores>& scored) {
    if (scored) {
      continue_review(requester, game, steps_left - 1, reply);
    } else {
      reply(refuse(scored.error()));
    }
  };
  enqueue(requester, Purpose::review,
          {game->subject.analyst, game->line.first(*last_missing), key_of(*game, *last_missing),
           go_on});
}

void Scorer::enqueue(const Requester& requester, Purpose purpose, Task task) {
  Queue& waiting = waiting_.at(static_cast<std::size_t>(purpose));
  if (auto known = cache_.find(task.key, level_for(purpose))) {
    task.reply(std::move(*known));
  } else if (const auto queued = waiting.push(requester, task); !queued) {
    task.reply(refuse(queued.error()));
  } else {
    start_next();
  }
}

void Scorer::start_next() {
  for (const Purpose purpose :
       {Purpose::glance, Purpose::hint, Purpose::review, Purpose::deep, Purpose::line}) {
    Queue& waiting = waiting_.at(static_cast<std::size_t>(purpose));
    const unsigned threads = purpose == Purpose::glance ? 1 : threads_;
    while (!waiting.empty() && running_like(purpose) < threads) {
      start(purpose, waiting.pop());
    }
  }
}

unsigned& Scorer::running_like(Purpose purpose) {
  return purpose == Purpose::glance ? glances_running_ : searches_running_;
}

void Scorer::start(Purpose purpose, const Task& task) {
  const int level = level_for(purpose);
  // A class often asks about one position, which is then scored for the first to ask.
  if (auto known = cache_.find(task.key, level)) {
    task.reply(std::move(*known));
    return;
  }
  ++running_like(purpose);
  workers_.run<Scores>(
      {},
      [analyst = task.analyst, line = task.line, level](const std::stop_token& stop) {
        return analyst->appraise(line, {level, stop});
      },
      [this, key = task.key, reply = task.reply, purpose, level](const Result<Scores>& scores) {
        --running_like(purpose);
        if (scores) {
          cache_.keep(key, level, *scores);
        }
        reply(scores);
        start_next();
      });
}

}  // namespace tabuleiro::club::study
