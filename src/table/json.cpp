#include "table/json.hpp"

#include "base/enum_names.hpp"
#include "base/json_array.hpp"
#include "base/text.hpp"

namespace tabuleiro::inline table {
namespace {

namespace json = boost::json;

void write_seats(JsonWriter& out, SeatSet seats) {
  out.list(seats.list(), [&](Seat seat) { out.number(seat); });
}

void write_options(JsonWriter& out, const Setup& setup) {
  out.begin_object();
  for (const auto& [name, choice] : setup) {
    out.key(name).text(choice);
  }
  out.end_object();
}

void write_own_seat(JsonWriter& out, const OwnSeat& own) {
  out.begin_object();
  out.key("seat").number(own.seat);
  out.key("n").number(own.next_number);
  out.key("legal").list(own.legal, [&](const std::string& action) { out.text(action); });
  out.key("may_offer").list(own.may_offer, [&](OfferKind kind) { out.text(name_of(kind)); });
  out.end_object();
}

void write_conclusion(JsonWriter& out, const std::optional<Conclusion>& conclusion) {
  if (!conclusion) {
    out.key("outcome").null();
    out.key("ending").null();
    return;
  }
  out.key("outcome").begin_object();
  write_seats(out.key("winners"), conclusion->outcome.winners);
  out.end_object();
  out.key("ending").text(name_of(conclusion->ending));
}

void write_chat_rights(JsonWriter& out, const ChatRights& chat) {
  out.begin_object();
  out.key("on").flag(chat.on);
  out.key("may_read").flag(chat.may_read);
  out.key("may_write").flag(chat.may_write);
  out.key("may_switch").flag(chat.may_switch);
  out.end_object();
}

json::value millis_or_null(const std::optional<Millis>& length) {
  return length ? json::value(length->count()) : json::value();
}

void write_text_or_null(JsonWriter& out, const std::string& text) {
  if (text.empty()) {
    out.null();
  } else {
    out.text(text);
  }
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

json::object game_json(const GameKind* kind) {
  json::object options;
  for (const OptionInfo& option : kind->info().options) {
    options[option.name] = array_of(option.values);
  }
  return {{"id", kind->info().id},
          {"seats", kind->info().seats},
          {"options", options},
          {"random_opening", !kind->even_openings().empty()}};
}

}  // namespace

boost::json::value clock_json(const ClockRule& clock) {
  using boost::json::object;
  if (!clock.is_set()) {
    return nullptr;
  }
  if (clock.turn.count() > 0) {
    return object{{"turn", clock.turn.count()}};
  }
  return object{{"initial", clock.initial.count()}, {"increment", clock.increment.count()}};
}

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

std::string json_text(const TableView& table) {
  const TableSettings& settings = table.settings;
  JsonWriter out;
  out.begin_object();
  // What a move changes comes first, for `append_json_changes`.
  out.key("revision").number(table.revision);
  write_seats(out.key("to_act"), table.to_act);
  out.key("mine").list(table.mine, [&](const OwnSeat& own) { write_own_seat(out, own); });
  out.key("log").list(table.log, [&](const LoggedAction& step) { out.text(step.action); });
  out.key("log_seats").list(table.log, [&](const LoggedAction& step) { out.number(step.seat); });
  out.key("view").value(table.position);
  out.key("time").value(time_json(table.time));
  out.key("status").text(name_of(table.status));
  write_conclusion(out, table.conclusion);
  write_text_or_null(out.key("seed"), table.seed ? to_hex(*table.seed) : "");
  out.key("offers").list(table.offers,
                         [&](const OfferView& offer) { out.value(offer_json(offer)); });
  out.key("notice").value(notice_json(table.notice));
  out.key("id").text(table.id);
  out.key("game").text(table.game);
  write_options(out.key("options"), table.setup);
  out.key("rated").flag(table.rated);
  out.key("seats").list(table.seats, [&](const Occupant& seat) { out.value(occupant_json(seat)); });
  out.key("clock").value(clock_json(settings.clock));
  for (const auto& [name, member] : table_switches) {
    out.key(name).flag(settings.*member);
  }
  out.key("host").value(settings.host ? json::value(*settings.host) : json::value());
  write_chat_rights(out.key("chat"), table.chat);
  write_text_or_null(out.key("rematch"), table.rematch);
  write_text_or_null(out.key("tournament"), settings.tournament);
  out.key("imported").flag(table.imported);
  write_seats(out.key("stand_ins"), table.stand_ins);
  out.key("may_stop").flag(table.may_stop);
  out.key("stopped").flag(table.stopped);
  out.key("opening").text(name_of(settings.opening));
  out.key("opening_length").number(table.opening_length);
  out.key("start").text(table.start);
  out.end_object();
  return std::move(out).finish();
}

json::value to_json(const Catalogue& catalogue) {
  return json::object{{"games", array_of(catalogue.current(), game_json)}};
}

}  // namespace tabuleiro::inline table
