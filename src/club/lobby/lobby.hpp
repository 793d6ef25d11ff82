#pragma once

#include <variant>

#include "club/lobby/listing.hpp"
#include "club/services/fair_list.hpp"
#include "club/services/live_query.hpp"
#include "club/tables/tables.hpp"

namespace tabuleiro::club {

/// The live lists of tables: everyone's, and each user's own. It holds nothing that the store
/// does not.
class Lobby {
public:
  using PublicList = LiveQuery<std::monostate, Listing>;
  using OwnLists = LiveQuery<UserId, std::vector<OwnTable>>;

  static constexpr int most_listed = FairList::length;
  static constexpr int most_own_tables = 100;
  /// A table leaves the public list after this long without a move, beyond its limit for a turn.
  static constexpr std::chrono::hours deserted_after{1};

  Lobby(Services& services, Tables& tables);
  ~Lobby();

  void look(Reply<PublicList::Answer> reply);
  [[nodiscard]] std::shared_ptr<void> watch(PublicList::Notify notify);

  /// Replies once one of the user's tables awaits their move, or after `patience`.
  void tables_of(UserId user, std::chrono::seconds patience, Reply<OwnLists::Answer> reply);
  [[nodiscard]] std::shared_ptr<void> watch_tables_of(UserId user, OwnLists::Notify notify);
  /// The same without one table, whose moves then cost no reading of the store.
  [[nodiscard]] std::shared_ptr<void> watch_other_tables_of(UserId user,
                                                            const std::string& table_id,
                                                            OwnLists::Notify notify);

  /// Tells every node that the public list may have changed.
  void mark_stale();
  /// Likewise for the user's own list, or for one table in it.
  void mark_tables_stale(UserId user, std::string_view table_id = {});
  void sweep();

private:
  /// Someone at a table, who is told of it by other means.
  struct Sitter {
    UserId user = nobody;
    std::string table_id;

    bool operator==(const Sitter&) const = default;
  };
  struct ByUser {
    std::size_t operator()(const Sitter& sitter) const noexcept { return sitter.user; }
  };

  void on_table_event(const TableEvent& event);
  void mark_stale_here(UserId user, std::string_view table_id);

  Services& services_;
  const Tables& tables_;
  PublicList public_list_;
  OwnLists own_lists_;
  LiveQuery<Sitter, std::vector<OwnTable>, ByUser> other_lists_;
  Time others_swept_at_;
};

}  // namespace tabuleiro::club
