// The members of LiveTable that bring its copy level with the store.

#include <utility>

#include "club/tables/live_table.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::club {

void LiveTable::load() {
  begin_reading();
  context_.services.reader.run<Loaded>(
      [&catalogue = context_.services.catalogue, id = id_,
       question = context_.timekeeper.question()](Store& store) -> Result<Loaded> {
        auto record = store.tables().find(id);
        if (!record) {
          return refuse(codes::not_found, "there is no such table");
        }
        const TableVersion version = store.tables().versions({record->key}).at(0);
        // A long game would hold up the loop, so it is replayed here.
        return Table::replay(catalogue, std::move(*record)).map([&](Table&& table) {
          return Loaded{std::make_shared<Table>(std::move(table)), version.reseatings,
                        question.put_to(store)};
        });
      },
      [self = shared_from_this()](const Result<Loaded>& loaded) { self->on_loaded(loaded); });
}

void LiveTable::on_loaded(const Result<Loaded>& loaded) {
  if (loaded) {
    context_.timekeeper.learn(loaded->reading);
    table_ = std::move(*loaded->table);
    reseatings_ = loaded->reseatings;
    unpublished_ = true;
    leave_bots_to_peers(thinking_);
  } else {
    refuse_everyone(loaded.error());
  }
  awaiting_store_ = false;
  advance();
}

void LiveTable::catch_up() {
  begin_reading();
  const Timekeeper& timekeeper = context_.timekeeper;
  context_.services.reader.run<News>(
      [key = table_->record().key, known = static_cast<int>(table_->record().entries.size()),
       needs_time = timekeeper.is_guessing(), question = timekeeper.question()](Store& store) {
        News news{store.tables().versions({key}).at(0)};
        if (news.version.entries > known) {
          news.entries = store.tables().entries_from(key, known);
        }
        if (needs_time) {
          news.reading = question.put_to(store);
        }
        return news;
      },
      [self = shared_from_this()](Result<News> news) { self->on_news(std::move(news)); });
}

void LiveTable::on_news(Result<News> news) {
  if (!news) {
    table_.reset();
    refuse_everyone(news.error());
  } else if (!take_in(std::move(*news))) {
    table_.reset();
    unpublished_ = true;
  }
  awaiting_store_ = false;
  advance();
}

bool LiveTable::take_in(News news) {
  if (news.reading) {
    context_.timekeeper.learn(*news.reading);
  }
  const SeatSet bots_before = table_->bots_to_act();
  for (Entry& entry : news.entries) {
    // Who joined or left is stored with the seats, not in the log.
    if (entry.kind == EntryKind::join || entry.kind == EntryKind::leave ||
        !table_->enter(std::move(entry))) {
      return false;
    }
    unpublished_ = true;
  }
  leave_bots_to_peers(bots_before);
  return news.version.entries == std::ssize(table_->record().entries) &&
         news.version.reseatings == reseatings_;
}

void LiveTable::begin_reading() {
  awaiting_store_ = true;
  is_stale_ = false;
  for (Request& request : requests_) {
    request.checked = true;
  }
}

void LiveTable::refuse_everyone(const Refusal& refusal) {
  unpublished_ = false;
  const auto watchers = std::exchange(watchers_, {});
  for (const Request& request : std::exchange(requests_, {})) {
    request.done(refuse(refusal));
  }
  for (const auto& each : watchers) {
    if (const auto watcher = each.lock()) {
      watcher->notify(refuse(refusal));
    }
  }
}

}  // namespace tabuleiro::club
