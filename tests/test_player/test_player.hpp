#pragma once

#include <vector>

#include "frontends/velha/player/session.hpp"

namespace tabuleiro::velha_player {

/// Runs the loop until `condition` holds. Throws if that takes a minute.
void run_until(net::EventLoop& loop, const std::function<bool()>& condition);

/// Moves when the test tells it to.
struct TestPlayer final : Player {
  void show(const Situation& situation, PlayCell answer) override {
    shown.push_back(situation);
    play = std::move(answer);
  }

  bool is_at(Status status) const { return !shown.empty() && shown.back().status == status; }

  std::vector<Situation> shown;
  PlayCell play;
};

/// X's view of a board written row by row, such as "X.O .X. ...".
Situation situation_of(std::string_view board, Status status = Status::jogue);

}  // namespace tabuleiro::velha_player
