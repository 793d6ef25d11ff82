#pragma once

#include <memory>
#include <vector>

#include "club/office/office_store.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::codes {
inline constexpr Code not_admin{"not_admin", Fault::forbidden};
inline constexpr Code last_admin{"last_admin", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// How admins and their log name a user: by nickname, or else as "guest-ID". Never by a guest's
/// name, which may be their full one.
std::string handle_of(UserId user, const std::string& nickname);

// Each of these three runs in a writer's transaction.
Result<> check_is_admin(Store& store, UserId user);
/// The last check before `user` is demoted, banned or erased. Refuses the last admin. For any other
/// admin it voids every password link, since one that they kept would let them back in.
Result<> release_from_office(Store& store, UserId user);
void record_deed(Store& store, const User& admin, const Deed& deed, Time now);

/// Keeps the club's charter at hand, and does what admins ask with a record of each deed.
class Office {
public:
  static constexpr int longest_club_name = 60;
  static constexpr int deeds_a_page = 50;
  /// How long another process's amendment can go unnoticed, when no bus tells of it.
  static constexpr std::chrono::seconds refresh_interval{1};

  struct DeedPage {
    std::vector<RecordedDeed> deeds;
    bool more = false;
  };

  /// `charter` is the stored one, so that no caller is ever judged by a guess.
  Office(Services& services, Charter charter);

  const Charter& charter() const { return charter_; }
  /// While the result is held, calls `on_amended` after each change to `charter`.
  [[nodiscard]] std::shared_ptr<void> watch(std::function<void()> on_amended);
  /// A server calls this several times a second.
  void sweep();

  /// Runs `work` as `StoreThread::run` does, with the whole club locked, if `admin` still is one.
  /// The deed that it fills in is recorded with its success; one with no kind is not.
  template <class T>
  void act(const User& admin, std::function<Result<T>(Store&, Deed&)> work, Reply<T> reply) {
    services_.writer.run<T>(
        [admin, work = std::move(work), now = services_.loop.now()](Store& store) -> Result<T> {
          if (const Result<> allowed = check_is_admin(store, admin.id); !allowed) {
            return refuse(allowed.error());
          }
          Deed deed;
          Result<T> result = work(store, deed);
          if (result && !deed.kind.empty()) {
            record_deed(store, admin, deed, now);
          }
          return result;
        },
        std::move(reply));
  }

  void amend(const User& admin, Amendment amendment, const Reply<Charter>& reply);
  /// The newest first, from before the deed with that id.
  void list_deeds(std::optional<std::int64_t> before, Reply<DeedPage> reply);

private:
  void refresh();
  void adopt(const Charter& charter);

  Services& services_;
  Charter charter_;
  /// Counts those made here, each of which outdates any reading that is under way.
  std::uint64_t amendments_ = 0;
  Time refreshed_at_;
  std::vector<std::weak_ptr<std::function<void()>>> watchers_;
};

}  // namespace tabuleiro::club
