#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "base/user.hpp"
#include "club/services/peers.hpp"
#include "club/services/revocation_mark.hpp"
#include "club/services/store_thread.hpp"

namespace tabuleiro::club {

/// Tells whatever was opened with a token, such as a WebSocket, when that token stops working.
class TokenWatch {
public:
  /// Within one revocations no token is known to have been revoked.
  using Revocations = std::uint64_t;

  /// How often each token is looked up unprompted, in case another process has revoked it.
  static constexpr std::chrono::seconds routine_interval{30};

  /// For `folder`, see `StoreConnections`.
  TokenWatch(Loop& loop, StoreThread& reader, Peers& peers, const std::filesystem::path& folder);

  /// While the result is held, calls `on_revoked` once if `token` no longer proves to be `user`.
  [[nodiscard]] std::shared_ptr<void> watch(std::string_view token, UserId user,
                                            std::function<void()> on_revoked);

  /// To be called after any commit that may have erased a token of `user`. Tells every node.
  void recheck(UserId user);

  Revocations revocations() const { return revocations_; }
  /// Like `revocations`, and counts any that another program has acknowledged by now. Nothing where
  /// only the store could tell.
  std::optional<Revocations> revocations_anywhere();
  /// To be called after a commit that erased tokens which nothing is open with.
  void announce_revocation();
  /// To be called when another process may have erased a token.
  void note_revocation() { ++revocations_; }
  /// To be called when another process may have written anything. Among peers, who write all the
  /// time, it asks the store whether that was a revocation.
  void on_written_elsewhere();

  /// Does the routine look-ups that are due. A server calls this several times a second.
  void sweep();

private:
  struct Watched {
    std::string token_hash;
    UserId user;
    std::function<void()> on_revoked;
  };
  using Index = std::multimap<UserId, std::weak_ptr<Watched>>;
  using Batch = std::vector<std::weak_ptr<Watched>>;

  struct Routine {
    Time due;
    Index::iterator entry;
  };

  void look_up_tokens_of(UserId user);
  void look_up(Batch batch);

  Loop& loop_;
  StoreThread& reader_;
  Peers& peers_;
  RevocationMark mark_;
  std::optional<std::uint64_t> last_mark_;
  Revocations revocations_ = 0;
  /// The store's own count, as last read.
  std::optional<std::int64_t> stored_revocations_;
  Index by_user_;
  /// One for each entry of `by_user_`, soonest first.
  std::deque<Routine> routines_;
};

}  // namespace tabuleiro::club
