#pragma once

#include "test_player/test_player.hpp"

namespace tabuleiro::velha_player {

/// A protocol whose every step is made by the test.
struct FakeProtocol {
  struct FakeSession final : Session {
    explicit FakeSession(int& count) : open(++count) {}
    ~FakeSession() override { --open; }

    int& open;
  };

  StartSession starter() {
    return [this](net::EventLoop&, const Remote& remote, Player& local, SessionEnded on_end) {
      dialled.push_back(remote);
      player = &local;
      end = std::move(on_end);
      return std::make_unique<FakeSession>(open_sessions);
    };
  }

  void show(std::string_view board, Status status = Status::jogue) {
    player->show(situation_of(board, status), [this](Cell cell) { moves.push_back(cell.index); });
  }

  std::vector<Remote> dialled;
  int open_sessions = 0;
  Player* player = nullptr;
  SessionEnded end;
  std::vector<int> moves;
};

}  // namespace tabuleiro::velha_player
