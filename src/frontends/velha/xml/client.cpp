#include "frontends/velha/xml/client.hpp"

#include <utility>

#include "frontends/velha/xml/framer.hpp"
#include "frontends/velha/xml/message.hpp"
#include "net/connection.hpp"
#include "net/timer.hpp"

namespace tabuleiro::velha_xml {
namespace {

using velha_player::Player;
using velha_player::SessionEnded;

constexpr std::chrono::seconds dial_patience{30};
/// A server with one table frees it by closing, so a client that plays again waits for that.
constexpr std::chrono::seconds close_patience{2};

class ClientSession final : public velha_player::Session {
public:
  ClientSession(net::EventLoop& loop, const net::HostPort& server, Player& player,
                SessionEnded on_ended)
      : player_(player), on_ended_(std::move(on_ended)), dialler_(loop), close_timer_(loop) {
    dialler_.dial(server, dial_patience,
                  [this](Result<net::Connection> dialled) { on_dialled(std::move(dialled)); });
  }

private:
  void on_dialled(Result<net::Connection> dialled) {
    if (!dialled) {
      end(refuse(velha_player::unreachable, dialled.error().message));
      return;
    }
    connection_ = std::move(*dialled);
    connection_->start({.on_bytes = [this](std::string_view bytes) { on_bytes(bytes); },
                        .on_close = [this] { end(verdict_at_close()); }});
  }

  void on_bytes(std::string_view bytes) {
    heard_anything_ = true;
    framer_.append(bytes);
    while (const auto text = framer_.next()) {
      if (const auto message = decode(*text); message && !has_result()) {
        on_situation(message->situation);
      }
    }
    if (framer_.overflowed()) {
      end(verdict_at_close());
    }
  }

  void on_situation(const Situation& situation) {
    if (situation.status == Status::jogue && situation.empty_cells() == 0) {
      return;
    }
    situation_ = situation;
    if (has_result()) {
      close_timer_.start(close_patience, [this] { end({}); });
    }
    player_.show(situation, [this, alive = std::weak_ptr(alive_)](Cell cell) {
      if (!alive.expired() && connection_) {
        connection_->send(encode({*situation_, cell}));
      }
    });
  }

  bool has_result() const { return situation_ && is_final(situation_->status); }

  Result<> verdict_at_close() const {
    if (has_result()) {
      return {};
    }
    if (!heard_anything_) {
      return refuse(velha_player::table_busy,
                    "the server closed the connection without a word; its table is busy");
    }
    if (!situation_) {
      return refuse(velha_player::connection_lost,
                    "the server does not speak the Jogo da Velha XML protocol; check the port");
    }
    return refuse(velha_player::connection_lost, "the connection ended before the game did");
  }

  void end(Result<> verdict) {
    connection_.reset();
    close_timer_.cancel();
    on_ended_(std::move(verdict));
  }

  Player& player_;
  SessionEnded on_ended_;
  net::Dialler dialler_;
  net::Timer close_timer_;
  std::optional<net::Connection> connection_;
  Framer framer_;
  std::optional<Situation> situation_;
  bool heard_anything_ = false;
  /// The player may answer a request after this session is gone.
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace

std::unique_ptr<velha_player::Session> start_client(net::EventLoop& loop,
                                                    const velha_player::Remote& server,
                                                    Player& player, SessionEnded on_ended) {
  return std::make_unique<ClientSession>(loop, server, player, std::move(on_ended));
}

}  // namespace tabuleiro::velha_xml
