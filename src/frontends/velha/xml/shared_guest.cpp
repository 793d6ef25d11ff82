#include "frontends/velha/xml/shared_guest.hpp"

#include "club/ratings/profile_store.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::velha_xml {
SharedGuest::SharedGuest(club::Club& club, const std::string& key)
    : club_(club), label_("velha-xml " + key) {}

void SharedGuest::identify(const Reply<UserId>& reply) {
  if (id_ != nobody) {
    reply(id_);
    return;
  }
  club_.services.writer.run<UserId>(
      [label = label_, now = club_.services.loop.now()](club::Store& store) {
        if (const auto known = store.users().find_by_token(label)) {
          return known->id;
        }
        const UserId created = store.users().insert("XML", now);
        store.users().add_token(created, label, now);
        return created;
      },
      [this, reply](const Result<UserId>& id) {
        if (id) {
          id_ = *id;
          club_.services.shares.exempt(id_);
        }
        reply(id);
      });
}

void SharedGuest::cancel_unfinished_games() {
  using Games = std::pair<UserId, std::vector<std::string>>;
  // The writer keeps order, so no table opened after this call can be among them.
  club_.services.writer.run<Games>(
      [label = label_](club::Store& store) {
        const auto user = store.users().find_by_token(label);
        return user ? Games{user->id, store.tables().unfinished_of(user->id)} : Games{};
      },
      [this](const Result<Games>& games) {
        const auto [user, table_ids] = games.value_or(Games{});
        for (const std::string& id : table_ids) {
          cancel(id, user);
        }
      });
}

void SharedGuest::recall_finished_games(int most,
                                        const std::function<void(const TableView&)>& on_game) {
  using Games = std::vector<club::PastGame>;
  club_.services.reader.run<Games>(
      [label = label_, most](club::Store& store) {
        const auto user = store.users().find_by_token(label);
        return user ? store.profiles().past_games(user->id, {.limit = most}).items : Games{};
      },
      [this, on_game](const Result<Games>& games) {
        for (const club::PastGame& game : games.value_or(Games{})) {
          club_.tables.look(game.table_id, nobody, [on_game](const Result<TableView>& table) {
            if (table) {
              on_game(*table);
            }
          });
        }
      });
}

void SharedGuest::cancel(const std::string& table_id, UserId user) {
  club_.tables.look(table_id, user, [this, user](const Result<TableView>& table) {
    if (table && !table->mine.empty()) {
      // If this fails, the next start tries again.
      club_.tables.depart(table->id, user, table->mine.front().seat, Departure::cancellation,
                          [](const Result<TableView>&) {});
    }
  });
}

}  // namespace tabuleiro::velha_xml
