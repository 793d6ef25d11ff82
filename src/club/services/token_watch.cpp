#include "club/services/token_watch.hpp"

#include <utility>

#include "runtime/secrets.hpp"

namespace tabuleiro::club {

TokenWatch::TokenWatch(Loop& loop, StoreThread& reader, Peers& peers,
                       const std::filesystem::path& folder)
    : loop_(loop), reader_(reader), peers_(peers), mark_(folder) {
  peers.on_numbered(PeerEvent::tokens, [this](UserId user) { look_up_tokens_of(user); });
}

std::shared_ptr<void> TokenWatch::watch(std::string_view token, UserId user,
                                        std::function<void()> on_revoked) {
  auto watched = std::make_shared<Watched>(Watched{hash_token(token), user, std::move(on_revoked)});
  routines_.push_back({loop_.now() + routine_interval, by_user_.emplace(user, watched)});
  // The token may have been revoked since the caller was identified.
  look_up({watched});
  return watched;
}

void TokenWatch::recheck(UserId user) {
  mark_.change();
  peers_.tell(PeerEvent::tokens, user);
  look_up_tokens_of(user);
}

std::optional<TokenWatch::Revocations> TokenWatch::revocations_anywhere() {
  const auto mark = mark_.read();
  if (std::exchange(last_mark_, mark) != mark) {
    note_revocation();
  }
  return mark ? std::optional(revocations_) : std::nullopt;
}

void TokenWatch::announce_revocation() {
  mark_.change();
  note_revocation();
}

void TokenWatch::on_written_elsewhere() {
  if (!peers_.exist()) {
    note_revocation();
    return;
  }
  using Count = std::optional<std::int64_t>;
  reader_.run<Count>([](Store& store) { return store.users().revocations(); },
                     [this](const Result<Count>& read) {
                       const Count count = read.value_or(Count{});
                       if (std::exchange(stored_revocations_, count) != count || !count) {
                         note_revocation();
                       }
                     });
}

void TokenWatch::look_up_tokens_of(UserId user) {
  note_revocation();
  Batch batch;
  for (auto [each, end] = by_user_.equal_range(user); each != end; ++each) {
    batch.push_back(each->second);
  }
  look_up(std::move(batch));
}

void TokenWatch::sweep() {
  // Sockets that opened together must not hold up the store's reader together.
  constexpr std::size_t most_at_once = 256;
  const Time now = loop_.now();
  Batch batch;
  while (!routines_.empty() && routines_.front().due <= now && batch.size() < most_at_once) {
    const Index::iterator entry = routines_.front().entry;
    routines_.pop_front();
    if (entry->second.expired()) {
      by_user_.erase(entry);
    } else {
      batch.push_back(entry->second);
      routines_.push_back({now + routine_interval, entry});
    }
  }
  look_up(std::move(batch));
}

void TokenWatch::look_up(Batch batch) {
  std::erase_if(batch, [](const auto& each) { return each.expired(); });
  if (batch.empty()) {
    return;
  }
  std::vector<std::string> hashes;
  hashes.reserve(batch.size());
  for (const auto& each : batch) {
    hashes.push_back(each.lock()->token_hash);
  }
  using Holders = std::vector<UserId>;
  const auto find_holders = [hashes = std::move(hashes)](Store& store) {
    Holders holders;
    holders.reserve(hashes.size());
    for (const std::string& hash : hashes) {
      holders.push_back(store.users().find_by_token(hash).value_or(User{}).id);
    }
    return holders;
  };
  // What a failed read misses, the next routine one finds.
  const auto tell_revoked = [batch = std::move(batch)](const Result<Holders>& holders) {
    for (std::size_t index = 0; holders && index < batch.size(); ++index) {
      const auto watched = batch[index].lock();
      if (watched && watched->on_revoked && (*holders)[index] != watched->user) {
        std::exchange(watched->on_revoked, nullptr)();
      }
    }
  };
  reader_.run<Holders>(find_holders, tell_revoked);
}

}  // namespace tabuleiro::club
