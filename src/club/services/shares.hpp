#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "club/services/addresses.hpp"
#include "runtime/fair_queue.hpp"
#include "runtime/loop.hpp"
#include "runtime/recent_map.hpp"

namespace tabuleiro::codes {
inline constexpr Code disk_low{"disk_low", Fault::unavailable};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// Counts the bytes that each user and each address adds to the store, and knows which address
/// answers for a user. A share refills in an hour, so no hour takes more than two of them.
class Shares {
public:
  /// What bytes are for. As a share runs out, these are refused in order.
  enum class Use {
    /// Uploads and play among bots, which may take half of a share.
    bulk,
    /// New tables, seats, tournaments and chat, which may take four fifths.
    fresh,
    /// Games that have begun.
    play,
  };

  // Doubled, these leave room under 20 and 200 MB for accounts and tokens, which the rates bound.
  static constexpr std::int64_t for_a_user = 9'000'000;
  static constexpr std::int64_t for_an_address = 80'000'000;
  static constexpr std::chrono::hours refill_time{1};
  /// The disk is low with less free than this, or than a tenth of it if that is less.
  static constexpr std::uintmax_t disk_reserve = 200'000'000;

  /// `folder` holds the store. It is empty for PostgreSQL, whose disk cannot be seen from here.
  Shares(const Loop& loop, std::filesystem::path folder);

  /// From now on `address` answers for `user`. An empty one is exempt.
  void meet(UserId user, const std::string& address);
  /// For a user who stands for many, and whose front end counts them by address itself.
  void exempt(UserId user) { exempt_.insert(user); }
  /// In the last hour or two.
  bool has_met(UserId user);
  /// All who have not been met share one address.
  Requester requester_of(UserId user);
  const std::shared_ptr<Addresses>& addresses() const { return addresses_of_users_; }

  /// Refuses with `too_many_requests` or `disk_low` unless there is room for so many more bytes.
  Result<> check(const Requester& requester, Use use, std::int64_t bytes = 0);
  /// Like `check` for `Use::bulk`, for play that has its deposit already.
  bool lets_bots_play(const Requester& requester);
  /// Never refuses. A negative number gives back.
  void charge(const Requester& requester, std::int64_t bytes);
  Result<> take(const Requester& requester, Use use, std::int64_t bytes);

  /// Keeps room aside for something that will go on by itself, until `release` or `refill_time`.
  /// This is what bounds the tables that one visitor can keep busy.
  void deposit(const std::string& id, const Requester& requester, std::int64_t bytes);
  void release(const std::string& id);

  /// Looks at the disk, and forgets what has run out. To be called about once a second.
  void sweep();

private:
  struct Account {
    double used = 0;
    Time counted_at;
    std::int64_t deposited = 0;
  };
  struct Deposit {
    Requester requester;
    std::int64_t bytes = 0;
  };

  Result<> check_with(const Requester& requester, Use use, std::int64_t bytes,
                      bool counts_deposits);
  /// Calls `visit` with the user's and the address's accounts, up to date, and their sizes.
  template <class Visit>
  void for_accounts_of(const Requester& requester, Visit visit);
  void add_deposit(const Requester& requester, std::int64_t bytes);

  const Loop& loop_;
  std::filesystem::path folder_;
  bool disk_is_low_ = false;
  std::unordered_set<UserId> exempt_;
  std::shared_ptr<Addresses> addresses_of_users_ = std::make_shared<Addresses>();
  RecentMap<UserId, Account> users_;
  RecentMap<std::string, Account> addresses_;
  Time aged_at_;
  std::unordered_map<std::string, Deposit> deposits_;
  /// When each deposit was made, oldest first.
  std::deque<std::pair<Time, std::string>> deposit_times_;
};

}  // namespace tabuleiro::club
