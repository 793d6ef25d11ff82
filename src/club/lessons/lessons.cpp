#include "club/lessons/lessons.hpp"

#include <cstdint>
#include <utility>

namespace tabuleiro::club {
namespace {

/// The most that a done step adds to the store, in bytes.
constexpr std::int64_t done_step_cost = 128;

}  // namespace

void Lessons::progress(UserId user, Reply<std::vector<DoneStep>> reply) {
  services_.reader.run<std::vector<DoneStep>>(
      [user](Store& store) { return store.lessons().steps_done_by(user); }, std::move(reply));
}

void Lessons::play(const Requester& requester, const ListedStep& listed,
                   std::vector<std::string> actions, Reply<JudgedTry> reply) {
  workers_.run<Result<JudgedTry>>(
      requester,
      [listed, tried = std::move(actions)](const std::stop_token&) {
        return try_step(*listed.game, *listed.step, tried);
      },
      [answer = std::move(reply)](const Result<Result<JudgedTry>>& done) {
        answer(done ? *done : refuse(done.error()));
      });
}

void Lessons::attempt(const Requester& requester, const ListedStep& listed,
                      std::vector<std::string> actions, Reply<JudgedTry> reply) {
  play(requester, listed, std::move(actions),
       [this, requester, listed, answer = std::move(reply)](const Result<JudgedTry>& judged) {
         if (!judged || judged->ruling.kind != Ruling::Kind::right || requester.user == nobody) {
           answer(judged);
           return;
         }
         record(requester, listed, [answer, judged](const Result<>& stored) {
           answer(stored ? judged : refuse(stored.error()));
         });
       });
}

void Lessons::record(const Requester& requester, const ListedStep& listed, Reply<> reply) {
  if (const Result<> room = services_.shares.check(requester, Shares::Use::play); !room) {
    reply(room);
    return;
  }
  const DoneStep done{std::string(listed.lesson->id), std::string(listed.step->id)};
  services_.writer.run<bool>(
      Locks().user(requester.user),
      [user = requester.user, done](Store& store) { return store.lessons().add(user, done); },
      [this, requester, answer = std::move(reply)](const Result<bool>& added) {
        if (added.value_or(false)) {
          services_.shares.charge(requester, done_step_cost);
        }
        answer(added ? Result<>() : refuse(added.error()));
      });
}

}  // namespace tabuleiro::club
