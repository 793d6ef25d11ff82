#include <fmt/format.h>

#include "club/tables/table_store.hpp"
#include "frontends/web/routes/routes.hpp"
#include "table/json.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::web {
namespace {

using http::Request;
using http::Respond;

http::Response record_response(const Table& table) {
  const auto file = write_record_file(table);
  if (!file) {
    return http::refusal_response(file.error());
  }
  const TableRecord& record = table.record();
  const std::string attachment =
      fmt::format(R"(attachment; filename="{}-{}.json")", record.game, record.id);
  return {.content_type = "application/json",
          .body = *file,
          .headers = {{"Content-Disposition", attachment}, {"Cache-Control", "no-store"}}};
}

/// Replaying a long game would hold up every table, so these routes do it on a thread of their own.
class RecordRoutes {
public:
  explicit RecordRoutes(club::Club& club) : club_(club), workers_(club.services.loop, queue, 1) {}

  void show_step(const Request& request, const User& user, const Respond& respond) {
    const int step = number_in(request.parameters, "step").value();
    with_stored_table(request, user, respond, [step](const Table& table) {
      const Result<TableView> view = view_after(table, step);
      return view ? json_text_response(json_text(*view)) : http::refusal_response(view.error());
    });
  }

  void download(const Request& request, const User& user, const Respond& respond) {
    with_stored_table(request, user, respond, record_response);
  }

  void upload(const Request& request, const User& user, const Respond& respond) {
    const auto read = [&catalogue = club_.services.catalogue,
                       file = std::make_shared<const std::string>(request.body),
                       now = club_.services.loop.now()](const std::stop_token&) {
      return read_record_file(catalogue, *file, now).map([](const Table& table) {
        return table.record();
      });
    };
    const auto store = [this, uploader = user.id,
                        respond](const Result<Result<TableRecord>>& done) {
      if (done && *done) {
        club_.tables.import_game(uploader, **done, respond_with_table(respond));
      } else {
        respond(http::refusal_response(done ? done->error() : done.error()));
      }
    };
    workers_.run<Result<TableRecord>>({request.address, user.id}, read, store);
  }

private:
  /// Visitors with no token count as one user, so that share fits a class.
  static constexpr QueueLimits queue{"replays and uploads", 256, 384, 512};

  using Render = std::function<http::Response(const Table&)>;
  using Stored = std::shared_ptr<const TableRecord>;

  /// Responds with what `render` makes, away from the loop, of a table that `user` may watch.
  void with_stored_table(const Request& request, const User& user, const Respond& respond,
                         const Render& render) {
    const auto find = [id = request.parameters.at("id")](club::Store& store) -> Result<Stored> {
      if (auto record = store.tables().find(id)) {
        return std::make_shared<const TableRecord>(std::move(*record));
      }
      return refuse(codes::not_found, "there is no such table");
    };
    const Requester requester{request.address, user.id};
    club_.services.reader.run<Stored>(find, [=, this](const Result<Stored>& record) {
      if (record) {
        replay(requester, *record, render, respond);
      } else {
        respond(http::refusal_response(record.error()));
      }
    });
  }

  void replay(const Requester& requester, const Stored& record, const Render& render,
              const Respond& respond) {
    const auto work = [&catalogue = club_.services.catalogue, user = requester.user, record,
                       render](const std::stop_token&) {
      const Result<Table> table = Table::replay(catalogue, *record);
      const Result<> allowed = table ? table->check_viewer(user) : refuse(table.error());
      return allowed ? render(*table) : http::refusal_response(allowed.error());
    };
    workers_.run<http::Response>(requester, work,
                                 respond_with<http::Response>(respond, std::identity{}));
  }

  club::Club& club_;
  WorkerPool workers_;
};

}  // namespace

void add_record_routes(const Routes& routes) {
  const auto records = std::make_shared<RecordRoutes>(routes.club);
  const auto of = [&](auto handler) { return std::bind_front(handler, records); };
  constexpr Terms watchers{Who::anyone, &allowances::replays};
  routes.add("GET", "/tables/:id/steps/:step", watchers, of(&RecordRoutes::show_step));
  routes.add("GET", "/tables/:id/record", watchers, of(&RecordRoutes::download));
  routes.add("POST", "/records", {Who::users, &allowances::uploads}, of(&RecordRoutes::upload));
  routes.router.allow_large_body("/api/v1/records", largest_record_file);
}

}  // namespace tabuleiro::web
