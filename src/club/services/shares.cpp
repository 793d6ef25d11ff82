#include "club/services/shares.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace tabuleiro::club {
namespace {

using HoursTaken = std::chrono::duration<double, std::ratio<3600>>;

/// No real address is spelt like this.
constexpr std::string_view unknown_address = "unknown";

double part_open_to(Shares::Use use) {
  if (use == Shares::Use::bulk) {
    return 0.5;
  }
  return use == Shares::Use::fresh ? 0.8 : 1;
}

}  // namespace

Shares::Shares(const Loop& loop, std::filesystem::path folder)
    : loop_(loop), folder_(std::move(folder)), aged_at_(loop.now()) {
  sweep();
}

void Shares::meet(UserId user, const std::string& address) {
  addresses_of_users_->note(user, address);
}

bool Shares::has_met(UserId user) {
  return requester_of(user).group != unknown_address;
}

Requester Shares::requester_of(UserId user) {
  if (exempt_.contains(user)) {
    return {"", user};
  }
  return {addresses_of_users_->of(user).value_or(std::string(unknown_address)), user};
}

template <class Visit>
void Shares::for_accounts_of(const Requester& requester, Visit visit) {
  if (requester.group.empty()) {
    return;
  }
  const auto refilled = [now = loop_.now()](Account& account, double size) -> Account& {
    const double refills = HoursTaken(now - std::exchange(account.counted_at, now)) / refill_time;
    account.used = std::max(0.0, account.used - size * std::max(refills, 0.0));
    return account;
  };
  // Bytes are counted as SQLite takes them, and PostgreSQL takes about twice as many.
  const double scale = folder_.empty() ? 0.5 : 1;
  if (requester.user != nobody) {
    visit(refilled(users_[requester.user], scale * for_a_user), scale * for_a_user, "your");
  }
  visit(refilled(addresses_[requester.group], scale * for_an_address), scale * for_an_address,
        "your address's");
}

Result<> Shares::check(const Requester& requester, Use use, std::int64_t bytes) {
  return check_with(requester, use, bytes, use != Use::play);
}

bool Shares::lets_bots_play(const Requester& requester) {
  return check_with(requester, Use::bulk, 0, false).has_value();
}

Result<> Shares::check_with(const Requester& requester, Use use, std::int64_t bytes,
                            bool counts_deposits) {
  if (use == Use::bulk && disk_is_low_) {
    return refuse(codes::disk_low,
                  "the server's disk is nearly full, so it takes no uploads or games among bots");
  }
  Result<> room;
  for_accounts_of(requester, [&](const Account& account, double size, std::string_view whose) {
    const auto more = static_cast<double>(bytes + (counts_deposits ? account.deposited : 0));
    const double excess = account.used + more - size * part_open_to(use);
    if (excess <= 0 || !room) {
      return;
    }
    if (excess > account.used) {
      // Time alone will not make room, and nobody knows when the games will end.
      constexpr int seconds_to_wait = 60;
      room = refuse(
          {codes::too_many_requests,
           fmt::format("{} share of the disk is held for running games, until they end", whose),
           seconds_to_wait});
      return;
    }
    const auto wait = std::chrono::ceil<std::chrono::seconds>(refill_time * (excess / size));
    room = refuse({codes::too_many_requests,
                   fmt::format("{} share of the disk is used up; try again in {} seconds", whose,
                               wait.count()),
                   static_cast<int>(wait.count())});
  });
  return room;
}

void Shares::charge(const Requester& requester, std::int64_t bytes) {
  for_accounts_of(requester, [bytes](Account& account, double, std::string_view) {
    account.used = std::max(0.0, account.used + static_cast<double>(bytes));
  });
}

Result<> Shares::take(const Requester& requester, Use use, std::int64_t bytes) {
  return check(requester, use, bytes).map([&] { charge(requester, bytes); });
}

void Shares::deposit(const std::string& id, const Requester& requester, std::int64_t bytes) {
  if (bytes > 0 && !requester.group.empty() &&
      deposits_.try_emplace(id, Deposit{requester, bytes}).second) {
    deposit_times_.emplace_back(loop_.now(), id);
    add_deposit(requester, bytes);
  }
}

void Shares::release(const std::string& id) {
  if (const auto deposit = deposits_.extract(id)) {
    add_deposit(deposit.mapped().requester, -deposit.mapped().bytes);
  }
}

void Shares::add_deposit(const Requester& requester, std::int64_t bytes) {
  for_accounts_of(requester, [bytes](Account& account, double, std::string_view) {
    account.deposited = std::max<std::int64_t>(0, account.deposited + bytes);
  });
}

void Shares::sweep() {
  const Time now = loop_.now();
  while (!deposit_times_.empty() && deposit_times_.front().first + refill_time <= now) {
    release(deposit_times_.front().second);
    deposit_times_.pop_front();
  }
  if (now >= aged_at_ + refill_time) {
    aged_at_ = now;
    addresses_of_users_->age();
    users_.age();
    addresses_.age();
  }
  std::error_code failure;
  const std::filesystem::space_info disk = std::filesystem::space(folder_, failure);
  const bool is_low = !failure && disk.available < std::min(disk_reserve, disk.capacity / 10);
  if (is_low && !disk_is_low_) {
    spdlog::warn("the disk is nearly full: uploads and games among bots wait until it has room");
  }
  disk_is_low_ = is_low;
}

}  // namespace tabuleiro::club
