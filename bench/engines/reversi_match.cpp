#include "reversi_match.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <future>

#include <fmt/format.h>

#include "games/reversi/rules.hpp"
#include "games/reversi/thinker.hpp"
#include "report.hpp"

namespace tabuleiro::bench {
namespace {

using reversi::Board;
using reversi::Square;
using Opening = std::vector<Square>;

constexpr int opening_count = 100;
constexpr int opening_length = 8;
/// In hundredths of a disc. From a lopsided opening, each side would just win once.
constexpr int widest_opening_lead = 300;
constexpr std::size_t match_table_bytes = std::size_t{16} << 20;

/// Random, different and roughly even. All start with f5, so that none mirrors another.
std::vector<Opening> draw_openings() {
  Chance chance(1);
  std::vector<Opening> openings;
  std::vector<Board> reached;
  while (std::ssize(openings) < opening_count) {
    Opening opening = {reversi::square_at(5, 4)};
    Board board = Board().after(opening.front());
    while (opening.size() < opening_length) {
      opening.push_back({chance.pick(list_cells(board.playable()))});
      board = board.after(opening.back());
    }
    const int lead = reversi::think_afresh(board, {.nodes = 50'000}).moves.front().hundredths;
    if (std::abs(lead) <= widest_opening_lead && std::ranges::count(reached, board) == 0) {
      openings.push_back(opening);
      reached.push_back(board);
    }
  }
  return openings;
}

double thread_cpu_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

struct ThinkingTime {
  double seconds = 0;
  int moves = 0;

  double mean() const { return seconds / std::max(moves, 1); }

  void add(const ThinkingTime& more) {
    seconds += more.seconds;
    moves += more.moves;
  }
};

struct MatchRecord {
  /// Ours, in the two games of each opening.
  std::vector<std::array<int, 2>> margins;
  ThinkingTime ours;
  ThinkingTime theirs;
};

/// Plays one game at a time against one copy of the rival.
class MatchTable {
public:
  explicit MatchTable(std::unique_ptr<Rival> rival) : rival_(std::move(rival)) {}

  void play_both_colours(const Opening& opening) {
    record_.margins.push_back({play(opening, reversi::black), play(opening, reversi::white)});
  }

  const MatchRecord& record() const { return record_; }

private:
  int play(const Opening& opening, Seat our_seat) {
    reversi::Thinker thinker(match_table_bytes);
    rival_->start_game();
    Board board;
    for (std::size_t ply = 0; !board.is_over(); ++ply) {
      Square square{std::countr_zero(board.playable())};
      if (ply < opening.size()) {
        square = opening[ply];
      } else if (!std::has_single_bit(board.playable())) {
        square = board.mover() == our_seat ? our_move(thinker, board) : their_move(board);
      }
      rival_->observe(board, square);
      board = board.after(square);
    }
    return board.mover() == our_seat ? board.final_margin() : -board.final_margin();
  }

  /// The rival's mean time, and a share of what we have so far used less than it.
  std::chrono::microseconds allowance() const {
    constexpr double moves_to_catch_up = 50;
    const double mean = record_.theirs.mean();
    const double saved = (mean - record_.ours.mean()) * record_.ours.moves;
    return std::chrono::microseconds(std::lround(1e6 * (mean + saved / moves_to_catch_up)));
  }

  Square our_move(reversi::Thinker& thinker, const Board& board) {
    const double before = thread_cpu_seconds();
    const reversi::Verdict verdict = thinker.think(board, {.time = allowance()});
    record_.ours.add({thread_cpu_seconds() - before, 1});
    return verdict.moves.front().square;
  }

  Square their_move(const Board& board) {
    const double before = rival_->cpu_seconds();
    const Square square = rival_->choose(board);
    record_.theirs.add({rival_->cpu_seconds() - before, 1});
    if ((board.playable() & only(square)) == 0) {
      throw std::runtime_error("the rival played the illegal " + reversi::Rules::notate(square));
    }
    return square;
  }

  std::unique_ptr<Rival> rival_;
  MatchRecord record_;
};

/// Wilson's 95% interval for a share of the points. Draws and the pairing of games only lessen the
/// variance that it assumes.
std::string confidence_interval(double share, int games) {
  constexpr double z = 1.96;
  const double pull = z * z / games;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = z * std::sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull);
  return fmt::format("{:.1f}-{:.1f}%", 100 * (centre - reach), 100 * (centre + reach));
}

void print_match(const std::string& name, const MatchRecord& record) {
  int wins = 0;
  int draws = 0;
  int discs = 0;
  for (const std::array<int, 2>& pair : record.margins) {
    for (const int margin : pair) {
      wins += margin > 0 ? 1 : 0;
      draws += margin == 0 ? 1 : 0;
      discs += margin;
    }
  }
  const int games = 2 * static_cast<int>(record.margins.size());
  const double share = (wins + draws / 2.0) / games;
  print_heading({"Rival", "Won-drawn-lost", "Score", "95% interval", "Mean margin",
                 "Our CPU ms a move", "Its CPU ms a move"});
  print_row({name, fmt::format("{}-{}-{}", wins, draws, games - wins - draws),
             fmt::format("{:.1f}%", 100 * share), confidence_interval(share, games),
             fmt::format("{:+.1f}", static_cast<double>(discs) / games),
             figure(1e3 * record.ours.mean()), figure(1e3 * record.theirs.mean())});
}

}  // namespace

void play_reversi_match(const std::string& name,
                        const std::function<std::unique_ptr<Rival>()>& start_rival) {
  const std::vector<Opening> openings = draw_openings();
  const auto play_alternate_openings = [&](std::size_t first) {
    MatchTable table(start_rival());
    for (std::size_t index = first; index < openings.size(); index += 2) {
      table.play_both_colours(openings[index]);
    }
    return table.record();
  };
  std::future<MatchRecord> beside = std::async(std::launch::async, play_alternate_openings, 1);
  MatchRecord record = play_alternate_openings(0);
  const MatchRecord other = beside.get();
  record.margins.insert(record.margins.end(), other.margins.begin(), other.margins.end());
  record.ours.add(other.ours);
  record.theirs.add(other.theirs);
  print_match(name, record);
}

}  // namespace tabuleiro::bench
