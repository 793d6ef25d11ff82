#include "stored_club.hpp"

#include <fmt/format.h>

#include "club/players/enrolment.hpp"
#include "club/players/player_store.hpp"
#include "club/ratings/results.hpp"
#include "club/tables/insertion.hpp"
#include "club/tables/table_store.hpp"
#include "games/velha/game.hpp"
#include "runtime/secrets.hpp"
#include "storage/sqlite_store.hpp"
#include "table/commands.hpp"
#include "table/table.hpp"

namespace tabuleiro::bench {
namespace {

constexpr int games_a_player = 100;
constexpr int games_a_transaction = 20'000;
constexpr int one_game_in_the_regulars = 10;
constexpr int live_tables = 400;
constexpr std::chrono::seconds between_games{30};

/// Its members run inside the store's transaction.
class Filler {
public:
  explicit Filler(club::Store& store) : store_(store) {}

  void enrol(int player_count, Time now) {
    for (int number = 0; number < player_count; ++number) {
      const std::string nickname = fmt::format("player{}", number);
      club::Player player = club::draft_player(store_, nickname, random_name()).value();
      player.id = store_.players().reserve_next_id();
      club::insert_with_new_user(store_, player, now);
      players_.push_back(player.user());
    }
  }

  void play_game(Time now) {
    const TableRecord record = club::insert_table(store_, catalogue_, duel(), now).value();
    Table table = Table::replay(catalogue_, record).value();
    while (table.status() == TableStatus::playing) {
      const Match& match = table.history().match();
      const Seat seat = match.to_act().list().front();
      const Move move{seat, table.history().next_number(seat),
                      chance_.pick(match.legal_actions(seat))};
      act(table, record.seats[seat].user, move, {now}).value();
    }
    const Change game = table.change_since(0);
    store_.tables().append(record.key, game);
    club::count_result(store_, catalogue_, record.key, game);
  }

  void open_listed_table(bool is_waiting, Time now) {
    TableRequest request = duel();
    request.settings.listed = true;
    if (is_waiting) {
      request.seats.back() = {};
    }
    club::insert_table(store_, catalogue_, request, now).value();
  }

  StoredClub describe(Time now) {
    const std::string token = random_token();
    store_.users().add_token(players_.front().id, hash_token(token), now);
    return {static_cast<int>(players_.size()), players_.front().nickname, token,
            players_.back().nickname};
  }

private:
  std::string random_name() {
    std::string name(8, ' ');
    for (char& letter : name) {
      letter = static_cast<char>('a' + chance_.below(26));
    }
    return name;
  }

  TableRequest duel() {
    const int count = static_cast<int>(players_.size());
    const int first = chance_.below(one_game_in_the_regulars) == 0 ? 0 : chance_.below(count);
    const int second = (first + 1 + chance_.below(count - 1)) % count;
    return {.game = "velha",
            .seats = {Occupant::person(players_[first]), Occupant::person(players_[second])},
            .rated = true};
  }

  club::Store& store_;
  const Catalogue catalogue_{{&velha::game()}};
  Chance chance_{1};
  std::vector<User> players_;
};

}  // namespace

StoredClub fill_store(const std::filesystem::path& folder, int game_count) {
  const auto opened = storage::open_sqlite_store(folder);
  if (!opened) {
    throw std::runtime_error(opened.error().message);
  }
  club::Store& store = *opened->writer;
  Filler filler(store);
  const Time founded = system_time() - game_count * between_games;
  store.transaction(club::Access::write,
                    [&] { filler.enrol(std::max(2, game_count / games_a_player), founded); });
  for (int first = 0; first < game_count; first += games_a_transaction) {
    store.transaction(club::Access::write, [&] {
      for (int game = first; game < std::min(game_count, first + games_a_transaction); ++game) {
        filler.play_game(founded + game * between_games);
      }
    });
  }
  StoredClub club;
  store.transaction(club::Access::write, [&] {
    for (int count = 0; count < live_tables; ++count) {
      filler.open_listed_table(count % 2 == 0, system_time());
    }
    club = filler.describe(system_time());
  });
  return club;
}

}  // namespace tabuleiro::bench
