#include "base/json_array.hpp"
#include "base/text.hpp"
#include "club/accounts/bot_accounts.hpp"
#include "frontends/web/routes/routes.hpp"
#include "frontends/web/tournament_formats.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

using http::Request;
using http::Respond;

Reply<> respond_when_done(const Respond& respond) {
  return [respond](const Result<>& done) {
    respond(done ? http::json_response(json::object{}) : http::refusal_response(done.error()));
  };
}

/// No line and no report has the number 0, so what is not a number is not found.
int serial_in(const Request& request, const std::string& parameter) {
  return parse_natural(request.parameters.at(parameter)).value_or(0);
}

json::object report_person_json(UserId user, const std::string& name, const std::string& nickname) {
  json::object person{{"handle", club::handle_of(user, nickname)}, {"name", name}};
  if (!nickname.empty()) {
    person["nickname"] = nickname;
  }
  return person;
}

json::object report_sample_json(const club::Report& report) {
  const User& by = report.reporter;
  return {{"by", report_person_json(by.id, by.name, by.nickname)}, {"reason", report.reason}};
}

json::object queue_item_json(const club::QueueItem& item) {
  const club::Report& first = item.first;
  json::value line;
  if (first.thing.line != 0) {
    line = json::object{{"table", first.table_id}, {"number", first.thing.line}};
  }
  return {{"id", first.id},
          {"at", first.at.time_since_epoch().count()},
          {"text", first.thing.text},
          {"line", line},
          {"person", report_person_json(first.thing.user, first.name, first.nickname)},
          {"count", item.count},
          {"samples", array_of(item.samples, report_sample_json)}};
}

json::object unfinished_table_json(const club::UnfinishedTable& table) {
  json::object body = table_summary_json(table.summary);
  body["listed"] = table.listed;
  body["spectators"] = table.spectators;
  return body;
}

void file_report(club::Club& club, const Request& request, const User& user,
                 const Respond& respond) {
  if (const Result<> person = club::check_is_person(user); !person) {
    respond(http::refusal_response(person.error()));
    return;
  }
  const http::JsonBody body(request);
  if (int{body.has("line")} + int{body.has("seat")} + int{body.has("player")} != 1) {
    throw http::Refused(codes::bad_request, R"(a report has one of "line", "seat" and "player")");
  }
  const std::string reason = body.text_or("reason", "");
  const Reply<> reply = respond_when_done(respond);
  if (body.has("line")) {
    club.reports.report_line(user, body.text("table"), body.integer("line"), reason, reply);
  } else if (body.has("seat")) {
    club.reports.report_seat(user, body.text("table"), body.integer("seat"), reason, reply);
  } else {
    club.reports.report_player(user, body.text("player"), reason, reply);
  }
}

void list_reports(club::Club& club, const Request&, const User& admin, const Respond& respond) {
  const auto render = [](const club::ReportQueue& queue) {
    return http::json_response(
        json::object{{"reports", array_of(queue.items, queue_item_json)}, {"count", queue.count}});
  };
  club.reports.queue(admin.id, respond_with<club::ReportQueue>(respond, render));
}

void dismiss_report(club::Club& club, const Request& request, const User& admin,
                    const Respond& respond) {
  club.reports.dismiss(admin, serial_in(request, "id"), respond_when_done(respond));
}

void hide_chat_line(club::Club& club, const Request& request, const User& admin,
                    const Respond& respond) {
  club.moderation.hide_line(admin, request.parameters.at("id"), serial_in(request, "number"),
                            respond_when_done(respond));
}

void list_going_on(club::Club& club, const Request& request, const User&, const Respond& respond) {
  constexpr int last_page = 1'000'000;
  const auto render = [](const club::GoingOn& found) {
    return http::json_response(
        json::object{{"tables", array_of(found.tables, unfinished_table_json)},
                     {"tournaments", array_of(found.tournaments, summary_json)},
                     {"more", found.more}});
  };
  club.moderation.going_on(number_in(request.query, "page", last_page).value_or(0),
                           respond_with<club::GoingOn>(respond, render));
}

void stop_any_table(club::Club& club, const Request& request, const User& admin,
                    const Respond& respond) {
  club.moderation.stop_table(admin, request.parameters.at("id"), respond_when_done(respond));
}

void stop_any_tournament(club::Club& club, const Request& request, const User& admin,
                         const Respond& respond) {
  club.moderation.stop_tournament(admin, request.parameters.at("id"), respond_when_done(respond));
}

}  // namespace

void add_moderation_routes(const Routes& routes) {
  routes.add("POST", "/reports", {Who::users, &allowances::reports}, file_report);
  routes.add("GET", "/admin/reports", {Who::admins}, list_reports);
  routes.add("POST", "/admin/reports/:id/dismiss", {Who::admins}, dismiss_report);
  routes.add("POST", "/admin/tables/:id/chat/:number/hide", {Who::admins}, hide_chat_line);
  routes.add("GET", "/admin/games", {Who::admins}, list_going_on);
  routes.add("POST", "/admin/tables/:id/stop", {Who::admins}, stop_any_table);
  routes.add("POST", "/admin/tournaments/:id/stop", {Who::admins}, stop_any_tournament);
}

}  // namespace tabuleiro::web
