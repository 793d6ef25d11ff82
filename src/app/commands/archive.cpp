#include "club/archive/archive.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/store_options.hpp"
#include "club/roster_file/files.hpp"
#include "games/all_games.hpp"
#include "runtime/blocking_loop.hpp"

namespace tabuleiro::app {
namespace {

struct ArchiveOptions {
  StoreOptions store;
  std::string game;
  std::vector<std::string> files;
};

std::string base_name_of(const std::string& file) {
  return std::filesystem::path(file).filename().string();
}

/// Follows the bytes of all the files on standard error: in place on a terminal, and otherwise
/// with a line for each tenth.
class ImportBar {
public:
  explicit ImportBar(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
      all_bytes_ += weight_of(file);
    }
  }

  void show(const std::string& file, double share_of_file, int games) {
    constexpr int width = 30;
    const double share = (bytes_done_ + share_of_file * weight_of(file)) / all_bytes_;
    const int percent = static_cast<int>(100 * share);
    const std::string bar = fmt::format(
        "[{:<{}}] {:3}%  {} games", std::string(percent * width / 100, '#'), width, percent, games);
    if (is_terminal_) {
      fmt::print(stderr, "\r{}", bar);
    } else if (percent / 10 > tenths_shown_) {
      tenths_shown_ = percent / 10;
      print_line(stderr, "{}", bar);
    }
  }

  void end_file(const std::string& file) {
    bytes_done_ += weight_of(file);
    if (is_terminal_) {
      fmt::print(stderr, "\r\033[K");
    }
  }

private:
  /// A pipe has no size.
  static double weight_of(const std::string& file) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(file, unknown);
    return unknown ? 1 : static_cast<double>(size) + 1;
  }

  double all_bytes_ = 0;
  double bytes_done_ = 0;
  int tenths_shown_ = 0;
  bool is_terminal_ = isatty(STDERR_FILENO) != 0;
};

Result<std::string> read_named_file(const std::string& file) {
  return club::roster_file::read_file(file).map_error([&](const Refusal& refusal) {
    return Refusal{refusal.code, fmt::format("{} {}", file, refusal.message)};
  });
}

void complain_of_skipped(const std::string& file, const club::ArchiveReport& report) {
  const auto explained = [](const club::SkippedGame& skipped) {
    return fmt::format("{}: {}", describe(skipped.place), to_refusal(skipped.why).message);
  };
  if (report.unreadable) {
    print_complaint(fmt::format("skipped {}: {}", file, to_refusal(*report.unreadable).message));
  } else if (report.added + report.known == 0) {
    // A note among the files would otherwise be reported line by line.
    print_complaint(
        fmt::format("skipped {}, in which no game could be read{}", file,
                    report.skipped > 0 ? "; " + explained(report.first_skipped[0]) : ""));
  } else {
    for (const club::SkippedGame& skipped : report.first_skipped) {
      print_complaint(fmt::format("skipped {}, {}", file, explained(skipped)));
    }
    if (const auto more = report.skipped - std::ssize(report.first_skipped); more > 0) {
      print_complaint(fmt::format("skipped {} more games of {}", more, file));
    }
  }
}

class ArchiveImport {
public:
  ArchiveImport(const club::study::Subject& subject, club::StoreConnections store)
      : subject_(subject), services_(loop_, games::all_games(), std::move(store)) {}

  /// A file that cannot be opened stops none of the others, but fails the whole.
  Result<> run(const std::vector<std::string>& files) {
    std::vector<std::string> game_files;
    for (const std::string& file : files) {
      if (const auto name = companion_name(*subject_.analyst, base_name_of(file)); !name) {
        game_files.push_back(file);
      } else if (const Result<std::string> bytes = read_named_file(file)) {
        companions_[*name] = *bytes;
      } else {
        return refuse(bytes.error());
      }
    }
    ImportBar bar(game_files);
    int unopened = 0;
    for (const std::string& file : game_files) {
      if (Result<std::string> bytes = read_named_file(file); !bytes) {
        bar.end_file(file);
        print_complaint(bytes.error().message);
        ++unopened;
      } else if (const Result<> stored = import_file(file, std::move(*bytes), bar); !stored) {
        return refuse(stored.error().code,
                      fmt::format("stopped in {}: {}; run this again to add the rest", file,
                                  stored.error().message));
      }
    }
    print_line(stdout, "Added {} {}; {} already in the archive; {} skipped", all_.added,
               all_.added == 1 ? "game" : "games", all_.known, all_.skipped);
    if (unopened > 0) {
      return refuse(codes::bad_request, fmt::format("{} of the files could not be read", unopened));
    }
    if (all_.added + all_.known == 0) {
      return refuse(codes::bad_request, fmt::format("found no game of {} to import", subject_.id));
    }
    return {};
  }

private:
  Result<> import_file(const std::string& file, std::string bytes, ImportBar& bar) {
    // Those beside the file are the likelier to be its own.
    Companions companions = companions_beside(*subject_.analyst, file);
    companions.insert(companions_.begin(), companions_.end());
    const auto show = [&](const club::ArchiveReport& report) {
      bar.show(file, report.progress, all_.added + all_.known + report.added + report.known);
    };
    const auto done = loop_.await<club::ArchiveReport>([&](const auto& reply) {
      archive_.import_file(User{},
                           {subject_, printable(base_name_of(file)), std::move(bytes), companions},
                           show, reply);
    });
    bar.end_file(file);
    return done.map([&](const club::ArchiveReport& report) {
      complain_of_skipped(file, report);
      all_.added += report.added;
      all_.known += report.known;
      all_.skipped += report.added + report.known > 0 ? report.skipped : 0;
    });
  }

  club::study::Subject subject_;
  /// Those that were named among the files.
  Companions companions_;
  club::ArchiveReport all_;
  BlockingLoop loop_;
  club::Services services_;
  club::Archive archive_{services_};
};

Result<> import_into_archive(const ArchiveOptions& options) {
  return club::study::find_subject(games::all_games(), options.game)
      .and_then([&](const club::study::Subject& subject) {
        return open_store(options.store).and_then([&](club::StoreConnections store) {
          return ArchiveImport(subject, std::move(store)).run(options.files);
        });
      });
}

}  // namespace

void add_archive(Command& program) {
  Command archive = program.subcommand("archive", "Fill the archive that the explorer reads");
  archive.example("tabuleiro archive import reversi WTH_2024.wtb");

  Command importing =
      archive.subcommand("import", "Add the games of WTHOR, PGN or GGF files, or of lists");
  ArchiveOptions& options = importing.runs(import_into_archive);
  add_store_options(importing, options.store);
  importing.text("GAME", options.game, "The game that the files hold");
  importing.suggest("GAME", games::all_game_ids());
  importing.texts("FILE", options.files,
                  fmt::format("Files of at most {} MiB each, or - for standard input",
                              club::roster_file::largest_file_mib));
  importing.example("tabuleiro archive import reversi wthor/*.wtb");
}

}  // namespace tabuleiro::app
