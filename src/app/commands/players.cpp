#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/serving/options.hpp"
#include "app/store_options.hpp"
#include "club/club.hpp"
#include "club/roster_file/exchange.hpp"
#include "club/roster_file/files.hpp"
#include "games/all_games.hpp"
#include "terminal/text_table.hpp"

namespace tabuleiro::app {
namespace {

struct PlayersOptions {
  StoreOptions store;
  std::string file = "-";
  std::string encoding;
  std::string nickname;
  std::string url;
  bool remove = false;
};

using RosterTask = Result<> (*)(BlockingLoop&, club::Roster&, const PlayersOptions&);

template <RosterTask task>
Result<> run_on_roster(const PlayersOptions& options) {
  return open_store(options.store).and_then([&](club::StoreConnections store) {
    BlockingLoop loop;
    club::Club club(loop, games::all_games(), std::move(store));
    return task(loop, club.roster, options);
  });
}

Result<> import_roster(BlockingLoop& loop, club::Roster& roster, const PlayersOptions& options) {
  return club::roster_file::import_file(loop, roster, options.file,
                                        club::roster_file::IfKnown::import_again, options.encoding)
      .map([&](const club::roster_file::ImportSummary& summary) {
        print_lines(stderr, club::roster_file::describe_warnings(options.file, summary));
        print_lines(stdout, club::roster_file::describe_totals(options.file, summary));
      });
}

Result<> export_roster(BlockingLoop& loop, club::Roster& roster, const PlayersOptions& options) {
  return club::roster_file::export_file(loop, roster, options.file);
}

void print_roster(const std::vector<club::Player>& players) {
  std::vector<std::vector<std::string>> rows;
  for (const club::Player& player : players) {
    const club::Tally& total = player.statistics.total;
    const std::string mark = player.is_bot_account() ? " (a bot of " + player.owner + ")" : "";
    rows.push_back({std::to_string(player.id), player.nickname, player.name + mark,
                    std::to_string(total.wins), std::to_string(total.losses),
                    std::to_string(total.draws)});
  }
  constexpr auto left = terminal::Alignment::left;
  const std::vector<terminal::TextColumn> columns{{"Id", 0},         {"Nickname", 2, left},
                                                  {"Name", 2, left}, {"Wins", 2},
                                                  {"Losses", 2},     {"Draws", 2}};
  print_lines(stdout, terminal::draw_text_table(columns, std::move(rows)));
}

Result<> list_roster(BlockingLoop& loop, club::Roster& roster, const PlayersOptions& /*options*/) {
  return loop
      .await<std::vector<club::Player>>(
          [&](const auto& reply) { roster.list_with_bot_accounts(reply); })
      .map(print_roster);
}

/// Where an invite leads, with no slash at the end. Empty if the club was never served.
Result<std::string> invite_site(BlockingLoop& loop, club::Roster& roster,
                                const std::string& chosen) {
  if (chosen.empty()) {
    return loop.await<std::string>([&](const auto& reply) { roster.served_url(reply); });
  }
  std::string site = chosen.substr(0, chosen.find_last_not_of('/') + 1);
  if (!site.starts_with("http://") && !site.starts_with("https://")) {
    return refuse(codes::bad_request, "--url must be an address such as https://club.example");
  }
  return site;
}

void print_invite(std::string site, const std::string& token) {
  if (site.empty()) {
    const ServeOptions usual;
    site = fmt::format("http://{}:{}", usual.host, usual.port);
    print_complaint(
        "no server has told this club its address yet; the link is for a plain `serve`");
  }
  print_line(stdout, "{}{}", site, club::claim_path(token));
}

Result<> invite_player(BlockingLoop& loop, club::Roster& roster, const PlayersOptions& options) {
  // The site comes first, because a new invite voids the one before.
  return invite_site(loop, roster, options.url).and_then([&](const std::string& site) {
    return loop
        .await<std::string>([&](const auto& reply) { roster.invite(options.nickname, reply); })
        .map([&](const std::string& token) { print_invite(site, token); });
  });
}

Result<> appoint_admin(const PlayersOptions& options) {
  return open_store(options.store).and_then([&](club::StoreConnections store) {
    BlockingLoop loop;
    club::Club club(loop, games::all_games(), std::move(store));
    return loop
        .await<void>([&](const auto& reply) {
          club.admins.appoint_from_shell(options.nickname, !options.remove, reply);
        })
        .map([&] {
          print_line(stdout, "{} is {} admin", options.nickname, options.remove ? "not an" : "an");
        });
  });
}

template <RosterTask task>
PlayersOptions& runs_on_roster(Command& command) {
  PlayersOptions& options = command.runs(run_on_roster<task>);
  add_store_options(command, options.store);
  return options;
}

}  // namespace

void add_players(Command& program) {
  Command players =
      program.subcommand("players", "Import, export, list and invite players, and make admins");
  players.example("tabuleiro players list");

  Command importing =
      players.subcommand("import", "Register the players of a save.csv or a class list");
  PlayersOptions& imported = runs_on_roster<import_roster>(importing);
  importing.text("FILE", imported.file,
                 fmt::format("A file of at most {} MiB, or - for standard input",
                             club::roster_file::largest_file_mib));
  importing.text("--encoding", imported.encoding,
                 "Its encoding, such as cp850, unless that is UTF-8, UTF-16 or Windows-1252");
  importing.example("tabuleiro players import saves/save.csv");

  Command exporting = players.subcommand("export", "Write the roster as a save.csv file");
  exporting.text("[FILE]", runs_on_roster<export_roster>(exporting).file,
                 "Where to write; standard output by default");
  exporting.example("tabuleiro players export roster.csv");

  Command listing = players.subcommand("list", "Show the players and their totals");
  runs_on_roster<list_roster>(listing);
  listing.example("tabuleiro players list");

  Command inviting =
      players.subcommand("invite", "Print a one-use link that sets a player's password");
  PlayersOptions& options = runs_on_roster<invite_player>(inviting);
  inviting.text("NICK", options.nickname, "The player's nickname");
  inviting.text("--url", options.url,
                "Where the player reaches the club; by default, where its server last started");
  inviting.example("tabuleiro players invite iara --url https://club.example");

  Command appointing = players.subcommand("admin", "Make a player an admin of the club");
  PlayersOptions& appointment = appointing.runs(appoint_admin);
  add_store_options(appointing, appointment.store);
  appointing.text("NICK", appointment.nickname, "The player's nickname");
  appointing.flag("--remove", appointment.remove, "Make them an ordinary player again");
  appointing.example("tabuleiro players admin iara");
}

}  // namespace tabuleiro::app
