#include "club/ladder/ladder.hpp"

#include "club/classes/class_store.hpp"
#include "club/ladder/ladder_games.hpp"
#include "club/ladder/ladder_view.hpp"
#include "club/ladder/starter.hpp"
#include "club/services/live_query.hpp"
#include "club/tournaments/eligibility.hpp"
#include "table/skill.hpp"

namespace tabuleiro::club {
namespace {

constexpr Pace ladder_pace{.when_stale = Millis(500), .otherwise = std::chrono::seconds(2)};

Result<> store_entry(Store& store, UserId bot, const Ruleset& rules, bool entered) {
  LadderStore& ladder = store.ladder();
  std::optional<LadderRung> rung = ladder.rung(bot, rules.id);
  if (entered) {
    if (!ladder.admits(bot)) {
      return refuse(codes::not_in_class,
                    "the ladder is limited to a class, and this bot's owner is not in it");
    }
    const Skill start = unknown_bot(rules.level_marks);
    rung = rung.value_or(LadderRung{
        .user_id = bot, .game = rules.id, .rating = start.value, .deviation = start.deviation});
    rung->rests_until = {};
  }
  if (rung) {
    rung->entered = entered;
    ladder.put_rung(*rung);
  }
  return {};
}

Result<LadderCharter> store_amendment(const LadderAmendment& amendment, const User& admin, Time now,
                                      Store& store, Deed& deed) {
  const LadderSettings before = store.ladder().settings();
  const LadderSettings after{amendment.paused.value_or(before.paused),
                             amendment.class_id.value_or(before.class_id)};
  if (after.class_id != before.class_id) {
    const auto found = store.classes().find(after.class_id);
    if (!found && !after.class_id.empty()) {
      return refuse(codes::not_found, "there is no such class");
    }
    deed = {found ? "ladder_limit" : "ladder_open", found ? found->name : ""};
  }
  if (after.paused != before.paused) {
    record_deed(store, admin, {after.paused ? "ladder_pause" : "ladder_resume"}, now);
  }
  store.ladder().put_settings(after);
  return read_ladder_charter(store);
}

}  // namespace

struct Ladder::Parts {
  Parts(Services& services, Tables& tables, Online& online)
      : starter(services, tables, online),
        views(
            services,
            [&catalogue = services.catalogue, present = starter.present()](
                Store& store, const std::string& game, Time now) {
              return find_ruleset(catalogue, game).map([&](const Ruleset& rules) {
                return read_ladder_view(store, rules, present->users(), now);
              });
            },
            ladder_pace) {}

  LadderStarter starter;
  LiveQuery<std::string, LadderView> views;
};

Ladder::Ladder(Services& services, Office& office, Tables& tables, Online& online)
    : services_(services),
      office_(office),
      parts_(std::make_unique<Parts>(services, tables, online)) {
  tables.listen([this](const TableEvent& event) {
    if (event.record.settings.ladder && event.kind != TableEvent::Kind::changed) {
      parts_->views.mark_stale(ladder_of(services_.catalogue, event.record).id);
    }
  });
  services.peers.on(PeerEvent::ladder, [this](const std::string&) { parts_->starter.wake(); });
}

Ladder::~Ladder() = default;

void Ladder::set_entered(const User& bot, const std::string& game, bool entered,
                         const Reply<>& reply) {
  const Result<Ruleset> found = find_ruleset(services_.catalogue, game);
  if (!found) {
    reply(refuse(found.error()));
    return;
  }
  if (!bot.bot_account) {
    reply(refuse(codes::bots_only, "the ladder is for bot accounts; use the token of one"));
    return;
  }
  services_.writer.run<bool>(
      Locks().ladder().user(bot.id),
      [id = bot.id, rules = *found, entered](Store& store) {
        return store_entry(store, id, rules, entered).map([] { return true; });
      },
      [this, reply](const Result<bool>& stored) {
        if (stored) {
          announce();
        }
        reply(stored.map([](bool) {}));
      });
}

void Ladder::look(const std::string& game, Reply<View> reply) {
  parts_->views.fetch(game, std::move(reply));
}

std::shared_ptr<void> Ladder::watch(const std::string& game,
                                    std::function<void(const Result<View>&)> notify) {
  return parts_->views.follow(game, std::move(notify));
}

void Ladder::amend(const User& admin, const LadderAmendment& amendment,
                   const Reply<LadderCharter>& reply) {
  office_.act<LadderCharter>(
      admin, std::bind_front(store_amendment, amendment, admin, services_.loop.now()),
      announcing(reply));
}

void Ladder::reset(const User& admin, const std::string& game, const Reply<LadderCharter>& reply) {
  office_.act<LadderCharter>(
      admin,
      [&catalogue = services_.catalogue, game](Store& store, Deed& deed) {
        return find_ruleset(catalogue, game).map([&](const Ruleset& rules) {
          const Skill start = unknown_bot(rules.level_marks);
          store.ladder().reset(game, start.value, start.deviation);
          deed = {"ladder_reset", game};
          return read_ladder_charter(store);
        });
      },
      announcing(reply));
}

void Ladder::sweep() {
  parts_->starter.sweep();
  parts_->views.sweep();
}

void Ladder::announce() {
  parts_->starter.wake();
  services_.peers.tell(PeerEvent::ladder);
  for (const Ruleset& rules : rulesets_of(services_.catalogue)) {
    parts_->views.mark_stale(rules.id);
  }
}

Reply<LadderCharter> Ladder::announcing(const Reply<LadderCharter>& reply) {
  return [this, reply](const Result<LadderCharter>& charter) {
    if (charter) {
      announce();
    }
    reply(charter);
  };
}

}  // namespace tabuleiro::club
