#include "running_server.hpp"

#include <algorithm>

#include "games/velha/game.hpp"
#include "storage/sqlite_store.hpp"

namespace tabuleiro::velha_xml {

RunningServer::RunningServer(ServerOptions options)
    : games_({&velha::game()}),
      club_(loop_, games_, storage::open_sqlite_store(folder_.path()).value()),
      server_(loop_, club_,
              [&] {
                options.log = [this](const std::string& line) {
                  const std::lock_guard lock(log_mutex_);
                  log_.push_back(line);
                  log_grew_.notify_all();
                };
                return options;
              }()),
      acceptor_(net::Acceptor::open(loop_, {}).value()),
      port_(acceptor_.local().port) {
  acceptor_.accept([this](net::Connection client) { server_.welcome(std::move(client)); });
  thread_ = std::thread([this] { loop_.run(); });
}

RunningServer::~RunningServer() {
  release_commits();
  loop_.stop();
  thread_.join();
}

void RunningServer::on_loop(const std::function<void(club::Club&, Server&)>& task) {
  const auto run = std::make_shared<std::packaged_task<void()>>([&] { task(club_, server_); });
  auto done = run->get_future();
  loop_.post([run] { (*run)(); });
  done.get();
}

std::string RunningServer::newest_table() {
  std::string id;
  on_loop([&](club::Club&, Server& server) { id = server.listed_tables().at(0)->id; });
  return id;
}

TableView RunningServer::look(const std::string& id) {
  return await<TableView>(
      [&](club::Club& club, auto reply) { club.tables.look(id, nobody, reply); });
}

void RunningServer::hold_commits() {
  const auto holding = std::make_shared<std::promise<void>>();
  const auto hold = [holding, released = release_.emplace().get_future().share()](club::Store&) {
    holding->set_value();
    released.wait();
    return true;
  };
  auto held = holding->get_future();
  on_loop(
      [&](club::Club& club, Server&) { club.services.writer.run<bool>(hold, [](const auto&) {}); });
  held.wait();
}

void RunningServer::release_commits() {
  release_.reset();
}

std::string RunningServer::await_log(const std::string& part) {
  std::unique_lock lock(log_mutex_);
  const auto find = [&] {
    return std::ranges::find_if(log_, [&](auto& line) { return line.find(part) != line.npos; });
  };
  if (!log_grew_.wait_for(lock, std::chrono::seconds(30), [&] { return find() != log_.end(); })) {
    throw std::runtime_error("the log never said: " + part);
  }
  std::string line = *find();
  log_.erase(log_.begin(), find() + 1);
  lock.unlock();
  on_loop([](club::Club&, Server&) {});
  return line;
}

std::unique_ptr<WireClient> arrive(const RunningServer& server) {
  auto client = std::make_unique<WireClient>(server.port());
  client->expect("aguarde");
  return client;
}

WireGame::WireGame(const RunningServer& server, std::unique_ptr<WireClient> waiting)
    : mover(std::move(waiting)), other(arrive(server)) {
  if (mover->mark == other->mark) {
    throw std::runtime_error("both players were given the same mark");
  }
  if (&WireClient::first_to_hear(*mover, *other) == other.get()) {
    std::swap(mover, other);
  }
  mover->expect("jogue");
}

void WireGame::expect_played(int cell, const std::string& mine, const std::string& theirs) {
  board[cell] = mover->mark;
  mover->expect(mine, board);
  other->expect(theirs, board);
  std::swap(mover, other);
}

void WireGame::play(int cell) {
  mover->send(mover->move(cell));
  expect_played(cell);
}

void WireGame::finish(const std::string& cells, const std::string& mine,
                      const std::string& theirs) {
  for (const char digit : cells.substr(0, cells.size() - 1)) {
    play(digit - '0');
  }
  mover->send(mover->move(cells.back() - '0'));
  expect_played(cells.back() - '0', mine, theirs);
  mover->expect_close();
  other->expect_close();
}

void WireGame::expect_refused(const std::string& bytes) const {
  mover->send(bytes);
  mover->expect("jogue", board);
}

}  // namespace tabuleiro::velha_xml
