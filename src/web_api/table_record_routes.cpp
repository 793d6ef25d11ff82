#include "web_api/table_record_routes.hpp"

#include <fmt/core.h>

#include "club/codes.hpp"
#include "club/record_file.hpp"
#include "web_api/caller.hpp"
#include "web_api/table_exchange.hpp"

namespace tabuleiro::web_api {
namespace {

using http::Request;
using http::Respond;

/// Guests cost nothing to make, so an address has a limit too, wide enough for a whole class.
struct UploadLimits {
  static constexpr int most_by_a_user = 60;
  static constexpr int most_from_an_address = 1000;

  AttemptLimit by_user{most_by_a_user};
  AttemptLimit by_address{most_from_an_address};
};

void show_step(Club& club, const Request& request, const User& user, const Respond& respond) {
  const int step = number_in(request.parameters, "step").value();
  club.tables.inspect(request.parameters.at("id"), user.id,
                      [step, reply = respond_with_table(respond)](const auto& table) {
                        reply(table ? (*table)->seen_after(step) : refuse(table.error()));
                      });
}

http::Response record_response(const Table* table) {
  const auto file = write_record_file(*table);
  if (!file) {
    return http::refusal_response(file.error());
  }
  const TableRecord& record = table->record();
  const std::string attachment =
      fmt::format(R"(attachment; filename="{}-{}.json")", record.game, record.id);
  return {.content_type = "application/json",
          .body = *file,
          .headers = {{"Content-Disposition", attachment}, {"Cache-Control", "no-store"}}};
}

void download_record(Club& club, const Request& request, const User& user, const Respond& respond) {
  club.tables.inspect(request.parameters.at("id"), user.id,
                      respond_with<const Table*>(respond, record_response));
}

void upload_record(Club& club, const std::shared_ptr<UploadLimits>& limits, const Request& request,
                   const User& user, const Respond& respond) {
  const Time now = club.services.loop.now();
  if (!limits->by_user.try_take(std::to_string(user.id), now) ||
      !limits->by_address.try_take(request.peer, now)) {
    throw http::Refused(
        codes::too_many_attempts,
        fmt::format("too many uploads; wait up to {} minutes", AttemptLimit::window.count()));
  }
  const auto table = read_record_file(club.services.catalogue, request.body, now);
  if (!table) {
    throw http::Refused(table.error().code, table.error().message);
  }
  club.tables.import_game(table->record(), respond_with_table(respond));
}

}  // namespace

void add_record_routes(http::Router& router, Club& club) {
  const auto anyone = [&club](auto* handler) {
    return for_anyone(club.accounts, std::bind_front(handler, std::ref(club)));
  };
  router.add("GET", "/api/v1/tables/:id/steps/:step", anyone(show_step));
  router.add("GET", "/api/v1/tables/:id/record", anyone(download_record));

  const std::string uploads = "/api/v1/records";
  const auto limits = std::make_shared<UploadLimits>();
  router.add("POST", uploads,
             for_users(club.accounts, std::bind_front(upload_record, std::ref(club), limits)));
  router.allow_large_body(uploads, largest_record_file);
}

}  // namespace tabuleiro::web_api
