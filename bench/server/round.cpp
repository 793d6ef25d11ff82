#include "round.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <random>
#include <span>
#include <utility>

#include <sys/epoll.h>

namespace tabuleiro::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::array<int, Round::moves_a_game> drawn_game{0, 1, 2, 4, 3, 5, 7, 6, 8};
constexpr int seating_threads = 64;
constexpr std::uint64_t poster_label = std::uint64_t{1} << 63;
constexpr Seconds longest_stall = 60s;

}  // namespace

Round::Round(const Protocol& protocol, int port, int table_count)
    : protocol_(protocol), epoll_(epoll_create1(EPOLL_CLOEXEC), "epoll_create1") {
  seat_games(port, table_count);
  for (Game& game : games_) {
    order_.push_back(&game);
  }
  // Tables that moved in the order of their making would be too kind to a store's pages.
  std::ranges::shuffle(order_, std::mt19937(table_count));
}

void Round::seat_games(int port, int table_count) {
  std::atomic<int> unseated = table_count;
  std::mutex mutex;
  std::vector<Pair> seated;
  // Each from an address that is not exempt, so that rates and shares are counted as for anyone.
  std::atomic<int> addresses = 0;
  const auto seat_some = [&] {
    HttpClient http(port, ++addresses);
    while (unseated-- > 0) {
      Pair pair = protocol_.seat_pair(http);
      const std::lock_guard lock(mutex);
      seated.push_back(std::move(pair));
    }
  };
  std::vector<std::future<void>> seaters(std::min(seating_threads, table_count));
  for (auto& seater : seaters) {
    seater = std::async(std::launch::async, seat_some);
  }
  // Meanwhile the first tables have pings to answer.
  for (auto& seater : seaters) {
    for (bool finished = false; !finished; poll(0s)) {
      finished = seater.wait_for(10ms) == std::future_status::ready;
      const std::lock_guard lock(mutex);
      for (Pair& pair : std::exchange(seated, {})) {
        games_.push_back({std::move(pair)});
        watch(games_.size() - 1);
      }
    }
    seater.get();
  }
}

void Round::watch(std::size_t index) {
  const auto add = [&](int descriptor, std::uint64_t label) {
    epoll_event event{.events = EPOLLIN, .data = {.u64 = label}};
    if (epoll_ctl(epoll_.number(), EPOLL_CTL_ADD, descriptor, &event) != 0) {
      throw std::system_error(errno, std::generic_category(), "epoll_ctl");
    }
  };
  for (const Gamer& gamer : games_[index].pair) {
    add(gamer.socket->descriptor(), 2 * index + gamer.seat);
    if (gamer.poster) {
      add(gamer.poster->descriptor(), poster_label | (2 * index + gamer.seat));
    }
  }
  // Something may have come with the opening state.
  for (Gamer& gamer : games_[index].pair) {
    read_messages(games_[index], gamer);
  }
}

void Round::idle(Seconds length) {
  for (const auto end = Clock::now() + length; Clock::now() < end;) {
    poll(end - Clock::now());
  }
}

Samples Round::play_flat_out(int last_move) {
  std::size_t move_count = 0;
  for (Game* game : order_) {
    move_count += last_move - std::exchange(game->moves_due, last_move);
    send_if_due(*game);
  }
  return finish(move_count);
}

Samples Round::play_paced(double moves_a_second) {
  const auto gap = std::chrono::duration_cast<Clock::duration>(1s / moves_a_second);
  Clock::time_point due = Clock::now();
  for (int move = 0; move < moves_a_game; ++move) {
    for (Game* game : order_) {
      due += gap;
      idle(due - Clock::now());
      game->due_at[game->moves_due++] = due;
      send_if_due(*game);
    }
  }
  return finish(moves_a_game * games_.size());
}

Samples Round::finish(std::size_t move_count) {
  auto progressed_at = Clock::now();
  while (round_trips_.size() < move_count) {
    const std::size_t done = round_trips_.size();
    poll(1s);
    if (round_trips_.size() > done) {
      progressed_at = Clock::now();
    } else if (Clock::now() - progressed_at > longest_stall) {
      throw std::runtime_error("the games have stalled");
    }
  }
  return std::exchange(round_trips_, {});
}

void Round::poll(Seconds longest_wait) {
  const std::int64_t nanoseconds = std::max(0.0, longest_wait / 1ns);
  const timespec timeout{nanoseconds / std::nano::den, nanoseconds % std::nano::den};
  std::array<epoll_event, 256> events;
  const int count = epoll_pwait2(epoll_.number(), events.data(), events.size(), &timeout, nullptr);
  if (count < 0 && errno != EINTR) {
    throw std::system_error(errno, std::generic_category(), "epoll_pwait2");
  }
  for (const epoll_event& event : std::span(events.data(), std::max(count, 0))) {
    Game& game = games_[(event.data.u64 & ~poster_label) / 2];
    Gamer& gamer = game.pair[event.data.u64 % 2];
    if ((event.data.u64 & poster_label) != 0) {
      protocol_.read_message(gamer, gamer.poster->read_body("a move"));
    } else {
      gamer.socket->receive();
    }
    read_messages(game, gamer);
  }
}

void Round::read_messages(Game& game, Gamer& gamer) {
  while (const auto message = gamer.socket->next_message()) {
    protocol_.read_message(gamer, *message);
  }
  const int move = game.moves_done;
  const Gamer& mover = game.pair[move % 2];
  const Gamer& opponent = game.pair[1 - move % 2];
  if (std::min({mover.moves_acknowledged, mover.moves_seen, opponent.moves_seen}) <= move) {
    return;
  }
  round_trips_.push_back(Clock::now() - game.due_at[move].value());
  const bool is_last = ++game.moves_done == moves_a_game;
  if (mover.has_seen_draw != is_last || opponent.has_seen_draw != is_last) {
    throw std::runtime_error("a game was not drawn at its ninth move");
  }
  send_if_due(game);
}

void Round::send_if_due(Game& game) {
  const int move = game.moves_done;
  if (game.moves_sent > move || game.moves_due == move) {
    return;
  }
  if (!game.due_at[move]) {
    game.due_at[move] = Clock::now();
  }
  ++game.moves_sent;
  protocol_.send_move(game.pair[move % 2], move, drawn_game[move]);
}

}  // namespace tabuleiro::bench
