#include "club/office/office.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "club/players/login_store.hpp"

namespace tabuleiro::club {
namespace {

/// Returns what changed, as `setting=value` with commas between. The name is last, being free text.
std::string apply_amendment(const Amendment& amendment, Charter& charter) {
  std::vector<std::string> changes;
  const auto change = [&](std::string_view setting, auto& value, const auto& wanted, auto show) {
    if (wanted && *wanted != value) {
      value = *wanted;
      changes.push_back(fmt::format("{}={}", setting, show(value)));
    }
  };
  change("access", charter.access, amendment.access, name_of<Admission>);
  change("chat", charter.chat, amendment.chat, std::identity());
  change("assistance", charter.assistance, amendment.assistance, std::identity());
  change("xml_port", charter.xml_port, amendment.xml_port, std::identity());
  change("name", charter.name, amendment.name, std::identity());
  return fmt::to_string(fmt::join(changes, ", "));
}

}  // namespace

std::string handle_of(UserId user, const std::string& nickname) {
  return nickname.empty() ? "guest-" + std::to_string(user) : nickname;
}

Result<> check_is_admin(Store& store, UserId user) {
  if (std::ranges::count(store.office().admins(), user) == 0) {
    return refuse(codes::not_admin, "only an admin of the club may do that");
  }
  return {};
}

Result<> release_from_office(Store& store, UserId user) {
  if (!check_is_admin(store, user)) {
    return {};
  }
  // Two admins who leave at once must not each count on the other.
  store.require(Locks::whole_club());
  if (store.office().admins().size() == 1) {
    return refuse(codes::last_admin, "that is the club's last admin; make another one first");
  }
  store.logins().erase_invites();
  return {};
}

void record_deed(Store& store, const User& admin, const Deed& deed, Time now) {
  store.office().add_deed(now, admin.nickname, deed);
}

Office::Office(Services& services, Charter charter)
    : services_(services), charter_(std::move(charter)), refreshed_at_(services.loop.now()) {
  services.peers.on(PeerEvent::charter, [this](const std::string& /*key*/) { refresh(); });
}

std::shared_ptr<void> Office::watch(std::function<void()> on_amended) {
  if (watchers_.size() == watchers_.capacity()) {
    std::erase_if(watchers_, [](const auto& watcher) { return watcher.expired(); });
    // Leaves room for as many again, so that clearing costs a constant for each.
    watchers_.reserve(2 * watchers_.size());
  }
  auto watcher = std::make_shared<std::function<void()>>(std::move(on_amended));
  watchers_.push_back(watcher);
  return watcher;
}

void Office::sweep() {
  if (std::chrono::abs(services_.loop.now() - refreshed_at_) >= refresh_interval) {
    refresh();
  }
}

void Office::amend(const User& admin, Amendment amendment, const Reply<Charter>& reply) {
  if (amendment.name) {
    auto name = display_line(*amendment.name, longest_club_name, codes::bad_name, "a club's name");
    if (!name) {
      reply(refuse(name.error()));
      return;
    }
    amendment.name = std::move(*name);
  }
  act<Charter>(
      admin,
      [amendment](Store& store, Deed& deed) {
        Charter charter = store.office().charter();
        if (const std::string changes = apply_amendment(amendment, charter); !changes.empty()) {
          store.office().put_charter(charter);
          deed = {.kind = "club", .detail = changes};
        }
        return charter;
      },
      [this, reply](const Result<Charter>& charter) {
        if (charter) {
          ++amendments_;
          adopt(*charter);
          services_.peers.tell(PeerEvent::charter);
        }
        reply(charter);
      });
}

void Office::list_deeds(std::optional<std::int64_t> before, Reply<DeedPage> reply) {
  services_.reader.run<DeedPage>(
      [id = before.value_or(std::numeric_limits<std::int64_t>::max())](Store& store) {
        DeedPage page{store.office().deeds_before(id, deeds_a_page + 1)};
        page.more = std::ssize(page.deeds) > deeds_a_page;
        if (page.more) {
          page.deeds.pop_back();
        }
        return page;
      },
      std::move(reply));
}

void Office::refresh() {
  refreshed_at_ = services_.loop.now();
  services_.reader.run<Charter>([](Store& store) { return store.office().charter(); },
                                [this, known = amendments_](const Result<Charter>& stored) {
                                  if (stored && known == amendments_) {
                                    adopt(*stored);
                                  }
                                });
}

void Office::adopt(const Charter& charter) {
  if (charter == charter_) {
    return;
  }
  charter_ = charter;
  // A copy, because a watcher who is told may start another.
  for (const auto& watcher : std::vector(watchers_)) {
    if (const auto on_amended = watcher.lock()) {
      (*on_amended)();
    }
  }
}

}  // namespace tabuleiro::club
