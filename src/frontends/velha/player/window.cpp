#include "frontends/velha/player/window.hpp"

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "games/velha/rules.hpp"
#include "net/http/message.hpp"

namespace tabuleiro::velha_player {
namespace {

/// X is seat 0, whoever started.
GridView board_view(const Situation& situation, std::optional<int> last_cell, bool offers_moves) {
  GridView view{
      .rows = velha::side, .columns = velha::side, .pieces = situation.cells, .last = last_cell};
  view.lines = lines_through_last(view, velha::side);
  for (const int cell : list_cells(offers_moves ? situation.empty_cells() : 0)) {
    view.targets.push_back({velha::Rules::notate({cell}), cell});
  }
  return view;
}

boost::json::value game_json(const Situation& situation) {
  return {{"mark", name_of(situation.mark)},
          {"name", situation.name},
          {"status", name_of(situation.status)}};
}

}  // namespace

Result<> Window::connect(const Remote& remote) {
  if (sitting_) {
    return refuse(already_connected, "abort before connecting again");
  }
  setup_.remote = remote;
  situation_.reset();
  sitting_ = std::make_unique<LocalGame>(loop_, setup_.plan, remote, static_cast<Player&>(*this),
                                         static_cast<LocalGameObserver&>(*this));
  leave_game(Link::connecting, std::nullopt);
  return {};
}

void Window::abort() {
  sitting_.reset();
  leave_game(Link::idle, std::nullopt);
}

Result<> Window::play(int turn, int cell) {
  if (!play_ || turn != turn_) {
    return refuse(codes::not_your_turn, "no move is wanted for that turn");
  }
  if (!situation_->is_free(cell)) {
    return refuse(codes::illegal_action, fmt::format("{} is not a free cell", cell));
  }
  std::exchange(play_, nullptr)({cell});
  announce_change();
  return {};
}

Result<> Window::set_level(int level) {
  if (setup_.robot == nullptr) {
    return refuse(codes::bad_request, "only the robot has a level");
  }
  if (level < 0 || level > top_level) {
    return refuse(codes::bad_request, fmt::format("a level is from 0 to {}", top_level));
  }
  setup_.robot->set_level(level);
  announce_change();
  return {};
}

boost::json::value Window::state() const {
  using boost::json::value;
  boost::json::object results;
  for (const auto& [status, count] : results_) {
    results[name_of(status)] = count;
  }
  boost::json::object json;
  json["type"] = "window";
  json["remote"] = {{"kind", name_of(setup_.remote_kind)},
                    {"host", setup_.remote.host},
                    {"port", setup_.remote.port}};
  json["level"] = setup_.robot != nullptr ? value(setup_.robot->level()) : value();
  json["link"] = name_of(link_);
  json["failure"] = failure_ ? http::to_json(*failure_) : value();
  json["game"] = situation_ ? game_json(*situation_) : value();
  json["turn"] = turn_;
  json["view"] = grid_json(board_view(situation_.value_or(Situation{}),
                                      situation_ ? last_cell_ : std::nullopt, play_ != nullptr));
  json["results"] = std::move(results);
  return json;
}

std::shared_ptr<void> Window::watch(std::function<void()> on_change) {
  std::erase_if(watchers_, [](const auto& watcher) { return watcher.expired(); });
  auto watcher = std::make_shared<std::function<void()>>(std::move(on_change));
  watchers_.push_back(watcher);
  return watcher;
}

void Window::show(const Situation& situation, PlayCell play) {
  const CellSet filled = situation_.value_or(Situation{}).empty_cells() & ~situation.empty_cells();
  if (std::has_single_bit(filled)) {
    last_cell_ = std::countr_zero(filled);
  } else if (!situation_ || situation_->cells != situation.cells) {
    last_cell_.reset();
  }
  situation_ = situation;
  link_ = Link::connected;
  failure_.reset();
  turn_ = turn_ % std::numeric_limits<int>::max() + 1;
  if (setup_.robot != nullptr) {
    setup_.robot->show(situation, std::move(play));
  } else {
    play_ = situation.status == Status::jogue ? std::move(play) : nullptr;
  }
  announce_change();
}

void Window::on_result(const Situation& last) {
  ++results_[last.status];
  setup_.on_result(last);
  announce_change();
}

void Window::on_retry(const Refusal& failure) {
  leave_game(Link::connecting, failure);
}

void Window::on_end(const Result<>& outcome) {
  leave_game(Link::idle, outcome ? std::nullopt : std::optional(outcome.error()));
  sitting_.reset();
}

void Window::leave_game(Link link, std::optional<Refusal> failure) {
  if (situation_ && !is_final(situation_->status)) {
    situation_.reset();
  }
  link_ = link;
  failure_ = std::move(failure);
  play_ = nullptr;
  announce_change();
}

void Window::announce_change() {
  for (const auto& watcher : watchers_) {
    if (const auto on_change = watcher.lock()) {
      (*on_change)();
    }
  }
}

}  // namespace tabuleiro::velha_player
