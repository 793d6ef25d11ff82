#include "club/archive/archive.hpp"

#include "club/office/office.hpp"

namespace tabuleiro::club {
namespace {

Result<> check_keeps_archive(Store& store, const User& admin) {
  return admin.id == nobody ? Result<>() : check_is_admin(store, admin.id);
}

}  // namespace

struct Archive::Run {
  User admin;
  Deed deed;
  GameImport import;
  Progress on_progress;
  Reply<ArchiveReport> reply;
};

void Archive::import_file(const User& admin, ArchiveFile file, Progress on_progress,
                          Reply<ArchiveReport> reply) {
  read_batch(std::make_shared<Run>(
      Run{admin,
          {"import_games", std::move(file.name), std::string(file.subject.id)},
          {services_.catalogue, file.subject, std::move(file.bytes), std::move(file.companions)},
          std::move(on_progress),
          std::move(reply)}));
}

void Archive::empty(const User& admin, const study::Subject& subject, Reply<> reply) {
  remove_shelves(admin, subject.id, true, std::move(reply));
}

void Archive::sizes(Reply<Sizes> reply) {
  services_.reader.run<Sizes>(
      [subjects = study::subjects_of(services_.catalogue)](Store& store) {
        Sizes found;
        for (const study::Subject& subject : subjects) {
          found[subject.id] = store.archive().size(subject.id, GameSource::archive);
        }
        return found;
      },
      std::move(reply));
}

void Archive::read_batch(const std::shared_ptr<Run>& run) {
  workers_.run<bool>(
      {.user = run->admin.id},
      [run](const std::stop_token&) {
        run->import.read_batch();
        return true;
      },
      [this, run](const Result<bool>& read) {
        if (read) {
          store_batch(run);
        } else {
          run->reply(refuse(read.error()));
        }
      });
}

void Archive::store_batch(const std::shared_ptr<Run>& run) {
  services_.writer.run<GameImport::Stored>(
      Locks().archive().alone(),
      [run, now = services_.loop.now()](Store& store) {
        return check_keeps_archive(store, run->admin).map([&] {
          GameImport::Stored stored = run->import.store_batch(store);
          // With the first games, so that an import that is cut short is in the log too.
          if (stored.added > 0 && run->import.report().added == 0) {
            record_deed(store, run->admin, run->deed, now);
          }
          return stored;
        });
      },
      [this, run](const Result<GameImport::Stored>& stored) {
        if (!stored) {
          run->reply(refuse(stored.error()));
          return;
        }
        run->import.note(*stored);
        run->on_progress(run->import.report());
        if (run->import.is_read()) {
          run->reply(run->import.report());
        } else {
          read_batch(run);
        }
      });
}

void Archive::remove_shelves(const User& admin, std::string_view game, bool is_first,
                             Reply<> reply) {
  services_.writer.run<bool>(
      Locks().archive().alone(),
      [admin, game, is_first, now = services_.loop.now()](Store& store) {
        return check_keeps_archive(store, admin).map([&] {
          const auto shelf = store.archive().newest_shelf(game, GameSource::archive);
          if (shelf) {
            store.archive().remove_shelf(*shelf);
          }
          if (shelf && is_first) {
            record_deed(store, admin, {.kind = "empty_archive", .detail = std::string(game)}, now);
          }
          return shelf.has_value();
        });
      },
      [this, admin, game, reply = std::move(reply)](const Result<bool>& removed) {
        if (removed && *removed) {
          remove_shelves(admin, game, false, reply);
        } else {
          reply(removed.map([](bool) {}));
        }
      });
}

}  // namespace tabuleiro::club
