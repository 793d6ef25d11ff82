#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "club/services/addresses.hpp"

namespace tabuleiro::club {

/// Chooses the rows of a public list, so that no visitor can crowd the others out. Past its part,
/// an address gets only the places that nobody else wants.
class FairList {
public:
  using Key = std::int64_t;

  static constexpr std::size_t length = 30;
  static constexpr int for_a_user = 3;
  static constexpr int for_an_address = 5;

  explicit FairList(std::shared_ptr<Addresses> addresses) : addresses_(std::move(addresses)) {}

  /// Offer the newest first, until `is_full`.
  void offer(Key key, UserId maker) {
    if (++by_user_[maker] <= for_a_user) {
      const bool is_due = ++by_address_[addresses_->of(maker).value_or("")] <= for_an_address;
      (is_due ? chosen_ : spare_).push_back(key);
    }
  }

  bool is_full() const { return chosen_.size() >= length; }

  /// Newest first.
  std::vector<Key> keys() const {
    std::vector<Key> keys = chosen_;
    keys.insert(keys.end(), spare_.begin(), spare_.end());
    keys.resize(std::min(keys.size(), length));
    std::ranges::sort(keys, std::greater{});
    return keys;
  }

private:
  std::shared_ptr<Addresses> addresses_;
  std::unordered_map<UserId, int> by_user_;
  std::unordered_map<std::string, int> by_address_;
  std::vector<Key> chosen_;
  std::vector<Key> spare_;
};

}  // namespace tabuleiro::club
