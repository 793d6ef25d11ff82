#include "club/daily/dailies.hpp"

#include <algorithm>

#include "club/puzzles/standing.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

/// The most that a score adds to the store, in bytes.
constexpr std::int64_t daily_score_cost = 128;

/// Turns a score into its merit, and back.
int signed_for(const DailyRules& rules, int figure) {
  return rules.terms().lowest_wins ? -figure : figure;
}

int stars_for(const DailyRules& rules, const StarMarks& marks, int score) {
  const auto is_reached = [&](int mark) {
    return signed_for(rules, score) >= signed_for(rules, mark);
  };
  return 1 + static_cast<int>(std::ranges::count_if(marks, is_reached));
}

DailyBoard with_places(DailyBoard board, DailyStore& store, const DailyKey& key, UserId user) {
  const auto placed = [&](const DailyBest& best, int ahead) {
    const int score = signed_for(*board.rules, best.merit);
    return DailyPlace{ahead + 1, best.nickname, score, stars_for(*board.rules, board.marks, score),
                      best.is_listed};
  };
  for (const DailyBest& best : store.leaders(key, Dailies::leaders_shown)) {
    board.leaders.push_back(placed(best, static_cast<int>(board.leaders.size())));
  }
  const DailyKey yesterday{key.game, key.day - 1};
  if (const auto own = store.best_of(key, user)) {
    board.own = placed(*own, store.count_ahead_of(key, user));
    board.streak = own->streak;
  } else if (const auto last = store.best_of(yesterday, user)) {
    board.streak = last->streak;
  }
  for (const DailyBest& best : store.leaders(yesterday, 1)) {
    board.yesterdays_winner = best.nickname;
  }
  return board;
}

Result<> check_day_is_open(int day, Time now) {
  if (day > puzzle_day(now)) {
    return refuse(codes::not_found, "that day has not begun");
  }
  if (day < puzzle_day(now - Dailies::grace)) {
    return refuse(codes::day_over, "that day's challenge is over");
  }
  return {};
}

}  // namespace

void Dailies::look(const std::string& game, UserId user, const Reply<DailyBoard>& reply) {
  const DailyKey key{game, puzzle_day(services_.loop.now())};
  find(key, [this, key, user, reply](const Result<SharedDeal>& found) {
    if (!found) {
      reply(refuse(found.error()));
      return;
    }
    const Dealt& dealt = **found;
    const DailyBoard board{key.day,        start_of_puzzle_day(key.day + 1),
                           dealt.rules,    dealt.start,
                           dealt.deal.par, dealt.marks};
    services_.reader.run<DailyBoard>(
        [board, key, user](Store& store) { return with_places(board, store.daily(), key, user); },
        reply);
  });
}

void Dailies::attempt(const Requester& requester, const DailyKey& key,
                      const std::vector<std::string>& actions, const Reply<RatedTry>& reply) {
  const Time now = services_.loop.now();
  if (const Result<> open = check_day_is_open(key.day, now); !open) {
    reply(refuse(open.error()));
    return;
  }
  const auto count = [=, this](const SharedDeal& dealt, const Result<Result<DailyTry>>& done) {
    const Result<DailyTry> tried = done ? *done : refuse(done.error());
    if (!tried || !tried->score) {
      reply(tried.map([](const DailyTry& unscored) { return RatedTry{unscored}; }));
      return;
    }
    RatedTry rated{*tried, stars_for(*dealt->rules, dealt->marks, *tried->score)};
    record(requester, key, signed_for(*dealt->rules, *tried->score), now,
           [reply, rated](const Result<>& kept) { reply(kept.map([&] { return rated; })); });
  };
  find(key, [=, this](const Result<SharedDeal>& found) {
    if (!found) {
      reply(refuse(found.error()));
      return;
    }
    referee_.run<Result<DailyTry>>(
        requester,
        [dealt = *found, actions](const std::stop_token&) {
          return dealt->rules->play(dealt->deal, actions);
        },
        std::bind_front(count, *found));
  });
}

void Dailies::record(const Requester& requester, const DailyKey& key, int merit, Time at,
                     Reply<> reply) {
  if (const auto room = services_.shares.take(requester, Shares::Use::play, daily_score_cost);
      !room) {
    reply(room);
    return;
  }
  services_.writer.run<void>(
      Locks().user(requester.user),
      [key, user = requester.user, merit, at](Store& store) -> Result<> {
        store.daily().offer(key, user, merit, at);
        return {};
      },
      std::move(reply));
}

void Dailies::find(const DailyKey& key, Reply<SharedDeal> reply) {
  if (rules_of(key.game) == nullptr) {
    reply(refuse(codes::not_found, "that game has no daily challenge"));
    return;
  }
  if (const auto known = known_.find(key); known != known_.end()) {
    reply(known->second);
    return;
  }
  std::vector<Reply<SharedDeal>>& waiting = waiting_[key];
  waiting.push_back(std::move(reply));
  if (waiting.size() > 1) {
    return;
  }
  const int today = puzzle_day(services_.loop.now());
  services_.reader.run<std::optional<StoredDeal>>(
      [key](Store& store) { return store.daily().deal(key); },
      [this, key, today](const Result<std::optional<StoredDeal>>& read) {
        if (!read) {
          hand_out(key, refuse(read.error()));
        } else if (const std::optional<StoredDeal>& stored = *read) {
          hand_out(key, *stored);
        } else if (key.day < today) {
          hand_out(key, refuse(codes::day_over, "that day had no challenge"));
        } else {
          deal_anew(key);
        }
      });
}

void Dailies::deal_anew(const DailyKey& key) {
  const auto keep = [this, key](const Result<StoredDeal>& dealt) {
    if (!dealt) {
      hand_out(key, dealt);
      return;
    }
    // Another node may have dealt meanwhile, and the first to be stored is the day's.
    services_.writer.run<StoredDeal>(
        [key, ours = *dealt](Store& store) {
          // Yesterday still takes tries, whose streaks go on from the day before it.
          store.daily().erase_days_before(key.day - 2);
          store.daily().add_deal(key, ours);
          return store.daily().deal(key).value_or(ours);
        },
        std::bind_front(&Dailies::hand_out, this, key));
  };
  dealer_.run<StoredDeal>(
      {},
      [rules = rules_of(key.game)](const std::stop_token& stop) {
        return StoredDeal{rules->terms().game.rules_version, rules->deal(random_seed(), stop)};
      },
      keep);
}

void Dailies::hand_out(const DailyKey& key, const Result<StoredDeal>& stored) {
  const Result<SharedDeal> dealt = stored ? prepare(key.game, *stored) : refuse(stored.error());
  if (dealt) {
    std::erase_if(known_, [&](const auto& known) { return known.first.day < key.day - 1; });
    known_[key] = *dealt;
  }
  const auto waiting = waiting_.extract(key);
  for (const Reply<SharedDeal>& reply : waiting.mapped()) {
    reply(dealt);
  }
}

Result<Dailies::SharedDeal> Dailies::prepare(const std::string& game,
                                             const StoredDeal& stored) const {
  const DailyRules* rules = rules_of(game, stored.rules_version);
  if (rules == nullptr) {
    return refuse(codes::unavailable, "a newer release dealt this challenge");
  }
  return rules->play(stored.deal, {}).map([&](const DailyTry& untried) {
    return std::make_shared<const Dealt>(
        Dealt{rules, stored.deal, untried.frames.front(), rules->marks(stored.deal)});
  });
}

const DailyRules* Dailies::rules_of(std::string_view game, std::optional<int> version) const {
  const auto found = std::ranges::find_if(rules_, [&](const DailyRules* rules) {
    const GameInfo& info = rules->terms().game;
    return info.id == game && version.value_or(info.rules_version) == info.rules_version;
  });
  return found == rules_.end() ? nullptr : *found;
}

}  // namespace tabuleiro::club
