#include "club/moderation/reports.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/players/player_store.hpp"

namespace tabuleiro::club {
namespace {

Report report_of_name(UserId user, const std::string& name) {
  return {.thing = {.user = user, .text = name}, .name = name};
}

Result<Report> report_of_seat(const TableRecord& record, Seat seat) {
  if (seat < 0 || seat >= std::ssize(record.seats)) {
    return refuse(codes::bad_request,
                  fmt::format("the seats at this table are 0 to {}", record.seats.size() - 1));
  }
  const Occupant& who = record.seats[seat];
  const UserId user = record.imported || who.kind == OccupantKind::bot ? record.maker : who.user;
  if (user == nobody || who.name.empty()) {
    return refuse(codes::not_found, "this seat has no name that anyone in the club answers for");
  }
  return report_of_name(user, who.name);
}

Result<> check_room_in_queue(ModerationStore& reports, const User& reporter) {
  if (reports.count_open_by(reporter.id) >= Reports::most_by_a_user) {
    return refuse(codes::too_many_reports,
                  fmt::format("{} of your reports still await an admin", Reports::most_by_a_user));
  }
  const int most = reporter.nickname.empty() ? Reports::most_open_for_guests : Reports::most_open;
  if (reports.count_open() >= most) {
    return refuse(codes::too_many_reports, fmt::format("{} reports already await an admin", most));
  }
  return {};
}

QueueItem queue_item_of(std::vector<Report> reports, UserId reader) {
  QueueItem item{reports.front(), static_cast<int>(reports.size())};
  item.first.reporter = {};
  item.first.reason.clear();
  if (item.first.thing.user != reader && item.first.owner != reader) {
    std::ranges::stable_partition(reports, [](const Report& each) { return !each.reason.empty(); });
    reports.resize(std::min(reports.size(), Reports::most_samples));
    item.samples = std::move(reports);
  }
  return item;
}

ReportQueue read_queue(Store& store, UserId reader) {
  std::map<ReportedThing, std::vector<Report>> by_thing;
  for (Report& report : store.moderation().open_reports()) {
    std::vector<Report>& alike = by_thing[report.thing];
    alike.push_back(std::move(report));
  }
  ReportQueue queue{.count = static_cast<int>(by_thing.size())};
  for (auto& [thing, reports] : by_thing) {
    queue.items.push_back(queue_item_of(std::move(reports), reader));
  }
  std::ranges::sort(queue.items, {},
                    [](const QueueItem& item) { return std::pair(-item.count, item.first.id); });
  queue.items.resize(std::min(queue.items.size(), Reports::most_items_shown));
  return queue;
}

}  // namespace

void Reports::report_line(const User& reporter, const std::string& table_id, int line,
                          const std::string& reason, const Reply<>& reply) {
  chat_.admit(table_id, reporter.id, [=, this](const Result<std::optional<TableKey>>& admitted) {
    if (!admitted) {
      reply(refuse(admitted.error()));
      return;
    }
    const auto find = [table = *admitted, line](Store& store) -> Result<Report> {
      if (table) {
        store.require(Locks().table(*table));
        if (const auto said = store.chat().line(*table, line)) {
          return Report{{said->author.id, *table, line, said->text}, said->author.name};
        }
      }
      return refuse(codes::not_found, "you can read no such line at this table");
    };
    file(reporter, reason, find, reply);
  });
}

void Reports::report_seat(const User& reporter, const std::string& table_id, Seat seat,
                          const std::string& reason, const Reply<>& reply) {
  tables_.inspect(table_id, reporter.id, [=, this](const Result<const Table*>& found) {
    const Result<Report> report =
        found.and_then([&](const Table* table) { return report_of_seat(table->record(), seat); });
    if (report) {
      file(
          reporter, reason, [seen = *report](Store&) { return seen; }, reply);
    } else {
      reply(refuse(report.error()));
    }
  });
}

void Reports::report_player(const User& reporter, const std::string& nickname,
                            const std::string& reason, const Reply<>& reply) {
  const auto find = [nickname](Store& store) -> Result<Report> {
    if (const auto player = store.players().find(nickname)) {
      return report_of_name(player->user_id, player->nickname);
    }
    return refuse(codes::not_found, "there is no such player");
  };
  file(reporter, reason, find, reply);
}

void Reports::file(const User& reporter, const std::string& reason, Finder find,
                   const Reply<>& reply) {
  const auto shown = display_line(reason, longest_reason, codes::bad_request, "a reason");
  if (!shown) {
    reply(refuse(shown.error()));
    return;
  }
  services_.writer.run<void>(
      Locks().user(reporter.id).alone(),
      [reporter, find = std::move(find), why = *shown,
       now = services_.loop.now()](Store& store) -> Result<> {
        Result<Report> report = find(store);
        if (!report) {
          return refuse(report.error());
        }
        if (report->thing.user == reporter.id) {
          return refuse(codes::not_allowed, "you cannot report yourself");
        }
        ModerationStore& reports = store.moderation();
        if (reports.has_reported(reporter.id, report->thing)) {
          return {};
        }
        report->reporter = reporter;
        report->reason = why;
        report->at = now;
        return check_room_in_queue(reports, reporter).map([&] { reports.insert(*report); });
      },
      reply);
}

void Reports::queue(UserId admin, const Reply<ReportQueue>& reply) {
  services_.reader.run<ReportQueue>([admin](Store& store) { return read_queue(store, admin); },
                                    reply);
}

void Reports::dismiss(const User& admin, ReportId id, const Reply<>& reply) {
  office_.act<void>(
      admin,
      [id, now = services_.loop.now()](Store& store, Deed& deed) -> Result<> {
        ModerationStore& reports = store.moderation();
        const std::optional<Report> report = reports.find(id);
        if (!report) {
          return refuse(codes::not_found, "there is no such report");
        }
        if (reports.dismiss(report->thing, now)) {
          deed = {"close_report", handle_of(report->thing.user, report->nickname),
                  report->table_id};
        }
        reports.erase_dismissed_by(now - dismissed_kept);
        return {};
      },
      reply);
}

}  // namespace tabuleiro::club
