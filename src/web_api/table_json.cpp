#include "web_api/table_json.hpp"

#include <boost/json/value_from.hpp>

#include "core/enum_names.hpp"
#include "core/secrets.hpp"
#include "web_api/json_array.hpp"
#include "web_api/table_settings_json.hpp"

namespace tabuleiro::web_api {
namespace {

namespace json = boost::json;

json::object own_seat_json(const OwnSeat& own) {
  return {{"seat", own.seat},
          {"n", own.next_number},
          {"legal", array_of(own.legal)},
          {"may_offer", array_of(own.may_offer, name_of<OfferKind>)}};
}

json::value millis_or_null(const std::optional<Millis>& length) {
  return length ? json::value(length->count()) : json::value();
}

json::value text_or_null(const std::string& text) {
  return text.empty() ? json::value() : json::value(text);
}

json::value time_json(const std::optional<TimeView>& time) {
  if (!time) {
    return nullptr;
  }
  return json::object{{"left_ms", array_of(time->left, millis_or_null)},
                      {"running", array_of(time->running.list())},
                      {"delay_ms", time->delay.count()},
                      {"no_show_ms", millis_or_null(time->no_show)},
                      {"expired", array_of(time->expired.list())}};
}

json::object offer_json(const OfferView& offer) {
  return {{"kind", name_of(offer.kind)},
          {"by", offer.by},
          {"awaiting", array_of(offer.awaiting.list())}};
}

json::value notice_json(const std::optional<Notice>& notice) {
  if (!notice) {
    return nullptr;
  }
  return json::object{{"number", notice->number},
                      {"event", name_of(notice->kind)},
                      {"seat", notice->seat},
                      {"kind", name_of(notice->offer.value_or(OfferKind::takeback))}};
}

json::object chat_rights_json(const ChatRights& chat) {
  return {{"on", chat.on}, {"may_write", chat.may_write}, {"may_switch", chat.may_switch}};
}

json::object game_json(const GameKind* kind) {
  json::object options;
  for (const OptionInfo& option : kind->info().options) {
    options[option.name] = array_of(option.values);
  }
  return {{"id", kind->info().id}, {"seats", kind->info().seats}, {"options", options}};
}

}  // namespace

json::object occupant_json(const Occupant& occupant) {
  json::object seat{{"kind", name_of(occupant.kind)}, {"name", occupant.name}};
  if (occupant.kind == OccupantKind::bot) {
    seat["level"] = occupant.bot_level;
  }
  if (!occupant.nickname.empty()) {
    seat["nickname"] = occupant.nickname;
  }
  if (occupant.bot_account) {
    seat["bot_account"] = true;
  }
  return seat;
}

json::value to_json(const TableView& table) {
  const TableSettings& settings = table.settings;
  json::object body{{"id", table.id},
                    {"game", table.game},
                    {"options", json::value_from(table.setup)},
                    {"rated", table.rated},
                    {"status", name_of(table.status)},
                    {"revision", table.revision},
                    {"seats", array_of(table.seats, occupant_json)},
                    {"to_act", array_of(table.to_act.list())},
                    {"mine", array_of(table.mine, own_seat_json)},
                    {"log", array_of(table.log, &LoggedAction::action)},
                    {"log_seats", array_of(table.log, &LoggedAction::seat)},
                    {"view", table.position},
                    {"outcome", nullptr},
                    {"ending", nullptr},
                    {"seed", nullptr},
                    {"clock", clock_json(settings.clock)},
                    {"time", time_json(table.time)},
                    {"listed", settings.listed},
                    {"spectators", settings.spectators},
                    {"invite_only", settings.invite_only},
                    {"host", settings.host ? json::value(*settings.host) : json::value()},
                    {"chat", chat_rights_json(table.chat)},
                    {"offers", array_of(table.offers, offer_json)},
                    {"notice", notice_json(table.notice)},
                    {"rematch", text_or_null(table.rematch)},
                    {"tournament", text_or_null(settings.tournament)},
                    {"imported", table.imported}};
  if (table.conclusion) {
    body["outcome"] = json::object{{"winners", array_of(table.conclusion->outcome.winners.list())}};
    body["ending"] = name_of(table.conclusion->ending);
  }
  if (table.seed) {
    body["seed"] = to_hex(*table.seed);
  }
  return body;
}

json::value to_json(const Catalogue& catalogue) {
  return json::object{{"games", array_of(catalogue.current(), game_json)}};
}

}  // namespace tabuleiro::web_api
