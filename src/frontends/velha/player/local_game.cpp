#include "frontends/velha/player/local_game.hpp"

namespace tabuleiro::velha_player {

LocalGame::LocalGame(net::EventLoop& loop, LocalGamePlan plan, Remote remote, Player& player,
                     LocalGameObserver& observer)
    : loop_(loop),
      plan_(std::move(plan)),
      remote_(std::move(remote)),
      player_(player),
      observer_(observer),
      next_step_(loop) {
  dial();
}

void LocalGame::show(const Situation& situation, PlayCell play) {
  situation_ = situation;
  request_ =
      situation.status == Status::jogue ? std::make_shared<PlayCell>(std::move(play)) : nullptr;
  player_.show(situation, [this, asked = std::weak_ptr(request_)](Cell cell) {
    if (!asked.expired() && situation_.is_free(cell.index)) {
      const PlayCell answer = std::move(*std::exchange(request_, nullptr));
      answer(cell);
    }
  });
}

void LocalGame::dial() {
  session_ = plan_.start_session(loop_, remote_, *this, [this](const Result<>& outcome) {
    request_.reset();
    // The session is still on the stack.
    next_step_.start(std::chrono::milliseconds(0), [this, outcome] { after_session(outcome); });
  });
}

void LocalGame::after_session(const Result<>& outcome) {
  session_.reset();
  if (outcome) {
    ++finished_games_;
    observer_.on_result(situation_);
  }
  if (outcome ? finished_games_ == plan_.games : !plan_.retries) {
    observer_.on_end(outcome);
    return;
  }
  if (!outcome) {
    observer_.on_retry(outcome.error());
  }
  next_step_.start(outcome ? plan_.pause_between_games : pause_before_retry, [this] { dial(); });
}

}  // namespace tabuleiro::velha_player
