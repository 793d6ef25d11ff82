#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "base/time.hpp"
#include "base/user.hpp"
#include "club/services/locks.hpp"

// What the club needs of a database. Every method blocks, runs inside `Store::transaction`, and
// throws if the database fails.

namespace tabuleiro::club {

/// A failure that the database reports.
class StoreError : public std::runtime_error {
public:
  enum class Cause {
    /// What was asked, as when it breaks a constraint.
    statement,
    /// What would fail any other work too, such as a full disk, a held lock or a lost connection.
    outage,
    /// The database undid the transaction to break a deadlock, so it may be tried again.
    deadlock,
  };

  StoreError(Cause cause, const std::string& message) : runtime_error(message), cause_(cause) {}

  Cause cause() const { return cause_; }

private:
  Cause cause_;
};

class UserStore {
public:
  virtual ~UserStore() = default;

  virtual UserId insert(const std::string& name, Time now) = 0;
  virtual void add_token(UserId user, const std::string& token_hash, Time now) = 0;
  /// Nothing for a banned user's, as for an unknown one.
  virtual std::optional<User> find_by_token(const std::string& token_hash) = 0;
  /// A number that changes with each commit after which a token proves someone else, or nobody.
  /// Nothing if the database keeps no such count.
  virtual std::optional<std::int64_t> revocations() = 0;
};

// Each has a header of its own.
class ChallengeStore;
class ChatStore;
class ClassStore;
class DailyStore;
class FairPlayStore;
class HandoverStore;
class LadderStore;
class LobbyStore;
class LoginStore;
class ModerationStore;
class OfficeStore;
class PeopleStore;
class PlayerStore;
class ProfileStore;
class ResultStore;
class TableStore;
class CleanupStore;
class TournamentStore;
class PreferenceStore;
class PuzzleStore;
class MiningStore;
class LessonStore;
class ArchiveStore;

enum class Access { read, write };

/// One connection, for one thread at a time.
class Store {
public:
  virtual ~Store() = default;

  /// When this returns, all that `work` wrote is durable; when it throws, all of it or none of it
  /// is. A reader sees one snapshot. A writer holds `locks` throughout, against all the connections
  /// to the database, so what it has read of those parts stays true until it commits.
  virtual void transaction(Access access, const Locks& locks,
                           const std::function<void()>& work) = 0;
  void transaction(Access access, const std::function<void()>& work) {
    transaction(access, Locks::whole_club(), work);
  }

  /// Throws `LocksMissing` unless the transaction has held `locks` from its start, so it protects
  /// earlier reads as well as later ones. The methods that write require what they change.
  virtual void require(const Locks& locks) = 0;
  /// If not, every writer holds the whole club, whatever it asks for.
  virtual bool has_concurrent_writers() const = 0;

  /// Whether another connection may have written since the last call. A call in a transaction that
  /// fails does not count.
  virtual bool written_elsewhere() = 0;

  virtual TableStore& tables() = 0;
  virtual ChatStore& chat() = 0;
  virtual ModerationStore& moderation() = 0;
  virtual ClassStore& classes() = 0;
  virtual DailyStore& daily() = 0;
  virtual UserStore& users() = 0;
  virtual PeopleStore& people() = 0;
  virtual PlayerStore& players() = 0;
  virtual LoginStore& logins() = 0;
  virtual OfficeStore& office() = 0;
  virtual ResultStore& results() = 0;
  virtual ProfileStore& profiles() = 0;
  virtual FairPlayStore& fair_play() = 0;
  virtual HandoverStore& handovers() = 0;
  virtual LobbyStore& lobby() = 0;
  virtual ChallengeStore& challenges() = 0;
  virtual TournamentStore& tournaments() = 0;
  virtual LadderStore& ladder() = 0;
  virtual ArchiveStore& archive() = 0;
  virtual LessonStore& lessons() = 0;
  virtual MiningStore& mining() = 0;
  virtual PreferenceStore& preferences() = 0;
  virtual PuzzleStore& puzzles() = 0;
  virtual CleanupStore& cleanup() = 0;
};

/// Two connections to one database, so that reading never waits for a commit.
struct StoreConnections {
  std::unique_ptr<Store> reader;
  std::unique_ptr<Store> writer;
  /// Whether the database is a server, which nodes on other computers may share.
  bool networked = false;
  /// Tells this club from others on the same host or bus. It is no secret, and a copy keeps it.
  std::string club_id;
  /// Where the database's files are; empty if it is networked.
  std::filesystem::path folder;
  /// Tells a networked database from its copies, though not from its standbys.
  std::string place;
};

}  // namespace tabuleiro::club
