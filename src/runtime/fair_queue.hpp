#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <string>

#include "base/result.hpp"
#include "base/user.hpp"

namespace tabuleiro::inline runtime {

/// On whose behalf work is done.
struct Requester {
  /// What the requester shares with others, such as a network address.
  std::string group;
  UserId user = nobody;

  bool operator==(const Requester&) const = default;
};

/// How much may wait in a `FairQueue`.
struct QueueLimits {
  /// What waits, in the plural, for a refusal to name.
  std::string_view what;
  std::size_t for_a_user = 0;
  std::size_t for_a_group = 0;
  std::size_t in_all = 0;

  /// Refuses one more beside so many: with `too_many_requests` if the requester's share is used up,
  /// and with `unavailable` if the queue is full.
  Result<> check(std::size_t of_the_user, std::size_t of_the_group, std::size_t of_all) const;
};

/// A queue in which groups take turns, and users take turns within their group. So whoever asks for
/// much delays mostly themselves. One requester's items keep their order.
template <class Item>
class FairQueue {
public:
  explicit FairQueue(const QueueLimits& limits) : limits_(limits) {}

  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }

  /// A refusal leaves `item` alone.
  Result<> push(const Requester& requester, Item& item) {
    if (Result<> room = check_room(requester); !room) {
      return room;
    }
    Group& group = groups_.join(requester.group);
    group.users.join(requester.user).push_back(std::move(item));
    ++group.size;
    ++size_;
    return {};
  }

  /// The queue must not be empty.
  Item pop() {
    return std::move(*pop_first([](const std::string&) { return true; },
                                [](const std::string&, UserId) { return true; }));
  }

  /// The next item of a group and a user that may go now, if any. The others keep their turns.
  template <class GroupMayGo, class UserMayGo>
  std::optional<Item> pop_first(GroupMayGo group_may_go, UserMayGo user_may_go) {
    for (auto turn = groups_.begin(); turn != groups_.end(); ++turn) {
      const std::string& name = (*turn)->first;
      Group& group = (*turn)->second;
      if (!group_may_go(name)) {
        continue;
      }
      const auto user = std::ranges::find_if(
          group.users, [&](const auto& each) { return user_may_go(name, each->first); });
      if (user == group.users.end()) {
        continue;
      }
      std::deque<Item>& items = (*user)->second;
      Item item = std::move(items.front());
      items.pop_front();
      --group.size;
      --size_;
      group.users.end_turn(user, !items.empty());
      groups_.end_turn(turn, group.size > 0);
      return item;
    }
    return std::nullopt;
  }

private:
  /// Members who take turns in the order in which they joined.
  template <class Key, class Member>
  class Rota {
  public:
    using Turns = std::deque<typename std::map<Key, Member>::iterator>;

    const Member* find(const Key& key) const {
      const auto found = members_.find(key);
      return found == members_.end() ? nullptr : &found->second;
    }

    Member& join(const Key& key) {
      const auto [member, is_new] = members_.try_emplace(key);
      if (is_new) {
        turns_.push_back(member);
      }
      return member->second;
    }

    auto begin() { return turns_.begin(); }
    auto end() { return turns_.end(); }

    void end_turn(typename Turns::iterator turn, bool stays) {
      const auto member = *turn;
      turns_.erase(turn);
      if (stays) {
        turns_.push_back(member);
      } else {
        members_.erase(member);
      }
    }

  private:
    std::map<Key, Member> members_;
    Turns turns_;
  };

  struct Group {
    Rota<UserId, std::deque<Item>> users;
    std::size_t size = 0;
  };

  Result<> check_room(const Requester& requester) const {
    const Group* group = groups_.find(requester.group);
    const std::deque<Item>* own = group != nullptr ? group->users.find(requester.user) : nullptr;
    return limits_.check(own != nullptr ? own->size() : 0, group != nullptr ? group->size : 0,
                         size_);
  }

  QueueLimits limits_;
  Rota<std::string, Group> groups_;
  std::size_t size_ = 0;
};

}  // namespace tabuleiro::inline runtime
