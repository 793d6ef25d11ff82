#include "test_club/test_club.hpp"

#include "club/tables/table_store.hpp"
#include "test_club/test_store.hpp"

namespace tabuleiro {
namespace {

class FaultyStore final : public club::Store {
public:
  FaultyStore(std::unique_ptr<club::Store> real, CommitFaults& faults)
      : real_(std::move(real)), faults_(faults) {}

  void transaction(club::Access access, const club::Locks& locks,
                   const std::function<void()>& work) override {
    using enum CommitFaults::Failure;
    const std::lock_guard passed(faults_.gate);
    const auto failure = faults_.next.exchange(none);
    real_->transaction(access, locks, [&] {
      try {
        work();
      } catch (const club::LocksMissing&) {
        // The fault is meant for the transaction that this one starts again as.
        if (failure != none) {
          faults_.next = failure;
        }
        throw;
      }
      if (const auto pause = std::exchange(faults_.before_commit, nullptr)) {
        pause();
      }
      if (failure == before_commit) {
        throw std::runtime_error("the disk is full");
      }
    });
    if (failure == after_commit) {
      throw std::runtime_error("the answer was lost");
    }
  }

  void require(const club::Locks& locks) override { real_->require(locks); }
  bool has_concurrent_writers() const override { return real_->has_concurrent_writers(); }
  bool written_elsewhere() override { return real_->written_elsewhere(); }
  club::TableStore& tables() override { return real_->tables(); }
  club::ChallengeStore& challenges() override { return real_->challenges(); }
  club::ChatStore& chat() override { return real_->chat(); }
  club::ClassStore& classes() override { return real_->classes(); }
  club::DailyStore& daily() override { return real_->daily(); }
  club::ArchiveStore& archive() override { return real_->archive(); }
  club::LadderStore& ladder() override { return real_->ladder(); }
  club::LessonStore& lessons() override { return real_->lessons(); }
  club::MiningStore& mining() override { return real_->mining(); }
  club::PuzzleStore& puzzles() override { return real_->puzzles(); }
  club::PreferenceStore& preferences() override { return real_->preferences(); }
  club::UserStore& users() override { return real_->users(); }
  club::PeopleStore& people() override { return real_->people(); }
  club::PlayerStore& players() override { return real_->players(); }
  club::LoginStore& logins() override { return real_->logins(); }
  club::ModerationStore& moderation() override { return real_->moderation(); }
  club::OfficeStore& office() override { return real_->office(); }
  club::ResultStore& results() override { return real_->results(); }
  club::ProfileStore& profiles() override { return real_->profiles(); }
  club::FairPlayStore& fair_play() override { return real_->fair_play(); }
  club::HandoverStore& handovers() override { return real_->handovers(); }
  club::LobbyStore& lobby() override { return real_->lobby(); }
  club::TournamentStore& tournaments() override { return real_->tournaments(); }
  club::CleanupStore& cleanup() override { return real_->cleanup(); }

private:
  std::unique_ptr<club::Store> real_;
  CommitFaults& faults_;
};

club::StoreConnections open_with_faults(const std::filesystem::path& folder, CommitFaults& faults) {
  club::StoreConnections store = open_test_store(folder);
  store.writer = std::make_unique<FaultyStore>(std::move(store.writer), faults);
  return store;
}

/// Runs `work` after all that `thread` was given before.
void await_work(BlockingLoop& loop, club::StoreThread& thread,
                const std::function<void(club::Store&)>& work = {}) {
  const auto job = [&](club::Store& store) {
    if (work) {
      work(store);
    }
    return true;
  };
  const Result<bool> done =
      loop.await<bool>([&](const auto& reply) { thread.run<bool>(job, reply); });
  // A bare wait may share its commit with one that the test made fail.
  if (work) {
    done.value();
  }
}

}  // namespace

TestClub::TestClub(const std::filesystem::path& folder, const Catalogue& games,
                   std::unique_ptr<Bus> bus)
    : club(loop, games, open_with_faults(folder, faults), std::move(bus)) {}

club::Credential TestClub::guest(std::string_view name) {
  return loop
      .await<club::Credential>(
          [&](const auto& reply) { club.sessions.create_guest(name, {}, reply); })
      .value();
}

TableView TestClub::create(UserId creator, const TableRequest& request) {
  return loop
      .await<TableView>([&](const auto& reply) { club.tables.create(creator, request, reply); })
      .value();
}

Result<TableView> TestClub::look(const std::string& id, UserId user) {
  return loop.await<TableView>([&](const auto& reply) { club.tables.look(id, user, reply); });
}

Result<TableView> TestClub::join(const std::string& id, const User& user) {
  return loop.await<TableView>([&](const auto& reply) { club.tables.join(id, user, reply); });
}

Result<TableView> TestClub::act(const std::string& id, UserId user, const Move& move) {
  return loop.await<TableView>([&](const auto& reply) { club.tables.act(id, user, move, reply); });
}

void TestClub::sweep() {
  club.tables.sweep();
  await_work(loop, club.services.writer);
}

void TestClub::pass(Millis duration) {
  const Time later = loop.time + duration;
  await_work(loop, club.services.writer, [later](club::Store& store) {
    if (const club::Uptime uptime = store.tables().uptime(); uptime.seen_at) {
      store.tables().put_uptime({later, uptime.downtime});
    }
  });
  loop.time = later;
  tick();
}

void TestClub::tick() {
  club.tick();
  await_work(loop, club.services.writer);
  await_work(loop, club.services.reader);
}

}  // namespace tabuleiro
