#include "club/puzzles/puzzles.hpp"

#include <utility>

#include "club/players/enrolment.hpp"

namespace tabuleiro::club {

void Puzzles::standing_of(const std::string& nickname, Reply<PuzzleStanding> reply) {
  services_.reader.run<PuzzleStanding>(
      [nickname, now = services_.loop.now()](Store& store) {
        return find_player(store, nickname).map([&](const Player& player) {
          return puzzle_standing_of(store, player.user_id, now);
        });
      },
      std::move(reply));
}

void Puzzles::answer(Judge judge, const Requester& requester, const std::string& id,
                     const std::vector<std::string>& moves, const Reply<PuzzleAnswer>& reply) {
  // Before judging, or a refusal to store would tell a wrong move from a right one for free.
  if (const auto room = services_.shares.check(requester, Shares::Use::play, bytes_of_a_try);
      !room) {
    reply(refuse(room.error()));
    return;
  }
  const auto judge_at = [this, judge, requester, moves, reply](const Result<SetPuzzle>& set) {
    if (!set) {
      reply(refuse(set.error()));
      return;
    }
    judges_.run<Result<Judgement>>(
        requester,
        [judge, set, moves](const std::stop_token& stop) {
          return judge(*set->analyst, set->puzzle, moves, stop);
        },
        [this, requester, set, reply](const Result<Result<Judgement>>& judged) {
          if (judged && *judged) {
            count(requester, *set, **judged, reply);
          } else {
            reply(refuse(judged ? judged->error() : judged.error()));
          }
        });
  };
  look<SetPuzzle>(
      requester.user, [id](const PuzzleShelf& shelf) { return shelf.find(id); }, judge_at);
}

void Puzzles::count(const Requester& requester, const SetPuzzle& set, const Judgement& judgement,
                    const Reply<PuzzleAnswer>& reply) {
  PuzzleAnswer answer{judgement};
  if (judgement.verdict == PuzzleVerdict::right) {
    reply(std::move(answer));
    return;
  }
  if (judgement.verdict != PuzzleVerdict::wrong) {
    answer.origin = PuzzleAnswer::Origin{set.puzzle.log, set.table_id};
  }
  if (!set.tried) {
    services_.shares.charge(requester, bytes_of_a_try);
  }
  const PuzzleTry ended{set.puzzle.id, set.game, set.puzzle.rating,
                        judgement.verdict == PuzzleVerdict::solved, set.is_daily};
  services_.writer.run<PuzzleAnswer>(
      Locks().user(requester.user),
      [answer, ended, user = requester.user, now = services_.loop.now()](Store& store) {
        PuzzleAnswer counted = answer;
        counted.attempt = count_try(store, user, ended, now);
        counted.standing = puzzle_standing_of(store, user, now);
        return counted;
      },
      reply);
}

}  // namespace tabuleiro::club
