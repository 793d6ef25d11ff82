#include "frontends/python/rehearsal.hpp"

#include <boost/json/value.hpp>

#include "base/json_array.hpp"

namespace tabuleiro::python {
namespace {

constexpr char secret_mark = 's';
constexpr char open_mark = 'o';

}  // namespace

Rehearsal::Rehearsal(Origin origin, std::unique_ptr<Match> match)
    : origin_(std::make_shared<const Origin>(std::move(origin))), match_(std::move(match)) {}

Rehearsal::Rehearsal(const Rehearsal& other)
    : origin_(other.origin_), match_(other.match_->clone()), revealed_(other.revealed_) {
  // Most copies are made to be played on.
  constexpr std::size_t room_for_an_action = 16;
  log_.reserve(other.log_.size() + room_for_an_action);
  log_ += other.log_;
}

Result<Rehearsal> Rehearsal::start(const GameKind& kind, Setup setup, const Seed& seed,
                                   std::string board) {
  Result<Setup> complete = complete_setup(kind.info(), std::move(setup));
  if (!complete) {
    return refuse(complete.error());
  }
  return kind.start_from({*complete, seed, board}).map([&](std::unique_ptr<Match> match) {
    return Rehearsal({&kind, std::move(*complete), std::move(board)}, std::move(match));
  });
}

Result<> Rehearsal::play(Seat seat, std::string_view action) {
  return match_->play(seat, action).map([&](const Played& played) {
    note(seat, played.action, played.disclosure);
  });
}

void Rehearsal::note(Seat seat, std::string_view action, Disclosure disclosure) {
  log_ += static_cast<char>('0' + seat);
  log_ += disclosure == Disclosure::secret ? secret_mark : open_mark;
  log_ += action;
  log_ += '\n';
  if (disclosure == Disclosure::revealing) {
    revealed_ = log_.size();
  }
}

std::vector<SeatedAction> Rehearsal::log_for(Viewer viewer) const {
  std::vector<SeatedAction> log;
  for (std::size_t at = 0; at < log_.size();) {
    const std::size_t end = log_.find('\n', at);
    const Seat seat = log_[at] - '0';
    if (at < revealed_ || log_[at + 1] != secret_mark || viewer.contains(seat)) {
      log.push_back({seat, log_.substr(at + 2, end - at - 2)});
    }
    at = end + 1;
  }
  return log;
}

Line Rehearsal::line() const {
  Line played{origin_->board};
  for (SeatedAction& logged : log_for({})) {
    played.log.push_back(std::move(logged.action));
  }
  return played;
}

boost::json::value Rehearsal::table(Viewer viewer) const {
  using boost::json::object;
  const auto own_seat = [&](Seat seat) {
    return object{{"seat", seat}, {"legal", array_of(match_->legal_actions(seat))}};
  };
  const std::vector<SeatedAction> log = log_for(viewer);
  const std::optional<Outcome> outcome = match_->outcome();
  object json;
  json["game"] = kind().info().id;
  object& options = json["options"].emplace_object();
  for (const auto& [name, choice] : setup()) {
    options[name] = choice;
  }
  json["start"] = origin_->board;
  json["status"] = outcome ? "over" : "playing";
  json["to_act"] = array_of(match_->to_act().list());
  json["mine"] = array_of(viewer.list(), own_seat);
  json["log"] = array_of(log, &SeatedAction::action);
  json["log_seats"] = array_of(log, &SeatedAction::seat);
  json["view"] = match_->view(viewer);
  json["outcome"] = nullptr;
  if (outcome) {
    json["outcome"] = object{{"winners", array_of(outcome->winners.list())}};
  }
  return json;
}

}  // namespace tabuleiro::python
