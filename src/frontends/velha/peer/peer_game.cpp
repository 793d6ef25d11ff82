#include "frontends/velha/peer/peer_game.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace tabuleiro::velha_peer {
namespace {

using velha_player::Status;

/// How long a finished game waits for the opponent to close its side.
constexpr std::chrono::seconds longest_goodbye{2};

}  // namespace

PeerGame::PeerGame(net::EventLoop& loop, std::unique_ptr<RpcLink> opponent, Name name,
                   velha_player::Player& player, std::chrono::milliseconds patience, Events events)
    : opponent_(std::move(opponent)),
      name_(name),
      player_(player),
      patience_(patience),
      events_(std::move(events)),
      deadline_(loop) {
  opponent_->hand_over({.on_call = [this](const Call& call) { on_call(call); },
                        .on_close = [this] { claim_walk_over("its connection was lost"); },
                        .on_nonsense = [this] { claim_walk_over("it does not speak JSON-RPC"); }});
  advance();
}

PeerGame::~PeerGame() {
  if (!is_decided_) {
    opponent_->call("parceiroSaiu", {});
  }
}

void PeerGame::on_call(const Call& call) {
  if (call.method == "parceiroSaiu") {
    opponent_->answer(call, boost::json::value());
    conclude(Status::wo);
  } else if (call.method == "comece") {
    opponent_->answer(call, refuse(already_started, "this game has already begun"));
  } else if (call.method != "jogueiEm") {
    opponent_->answer(call, refuse(unknown_method, "a peer has comece, jogueiEm and parceiroSaiu"));
  } else if (const auto cell = check_move(call)) {
    opponent_->answer(call, boost::json::value());
    board_ = board_.after(*cell);
    advance();
  } else {
    opponent_->answer(call, refuse(cell.error()));
    claim_walk_over("its move was illegal: " + cell.error().message);
  }
}

Result<velha::Cell> PeerGame::check_move(const Call& call) const {
  const auto cell = call.integer("posicao", 0);
  const auto mark = call.text("mark", 1);
  const std::string their_mark = name_of(name_.partner().mark);
  if (!cell || !mark) {
    return refuse(invalid_params, "jogueiEm takes the integer posicao and the string mark");
  }
  if (mark != their_mark) {
    return refuse(wrong_mark, "the caller's mark is " + their_mark);
  }
  if (is_my_turn()) {
    return refuse(codes::not_your_turn, "it is not the caller's turn");
  }
  if (!situation(Status::aguarde).is_free(*cell)) {
    return refuse(codes::illegal_action, fmt::format("{} is not a free cell", *cell));
  }
  return velha::Cell{*cell};
}

void PeerGame::play(velha::Cell cell) {
  board_ = board_.after(cell);
  opponent_->call("jogueiEm", {{"posicao", cell.index}, {"mark", name_of(name_.mark)}},
                  [this](const Result<boost::json::value>& answer) {
                    if (!answer) {
                      claim_walk_over("it refused a legal move: " + answer.error().message);
                    }
                  });
  advance();
}

void PeerGame::advance() {
  if (board_.is_won()) {
    conclude(is_my_turn() ? Status::perdeu : Status::ganhou);
  } else if (board_.is_over()) {
    conclude(Status::empate);
  } else if (is_my_turn()) {
    deadline_.cancel();
    player_.show(situation(Status::jogue), [this](velha::Cell cell) { play(cell); });
  } else {
    deadline_.start(patience_, [this] { claim_walk_over("it did not move in time"); });
    player_.show(situation(Status::aguarde), {});
  }
}

void PeerGame::claim_walk_over(const std::string& cause) {
  spdlog::warn("{} forfeits: {}", to_string(name_.partner()), cause);
  opponent_->call("parceiroSaiu", {});
  conclude(Status::wo);
}

void PeerGame::conclude(Status status) {
  is_decided_ = true;
  events_.on_decided();
  player_.show(situation(status), {});
  const auto finish = [this] { std::exchange(events_.on_finished, [] {})(); };
  deadline_.start(longest_goodbye, finish);
  opponent_->close(finish);
}

velha_player::Situation PeerGame::situation(Status status) const {
  return {.mark = name_.mark, .status = status, .cells = board_.marks, .name = to_string(name_)};
}

}  // namespace tabuleiro::velha_peer
