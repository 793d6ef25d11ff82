#include "club/tables/news_reader.hpp"

#include <map>
#include <utility>

namespace tabuleiro::club {
namespace {

constexpr std::size_t most_news_at_once = 512;

std::vector<TableNews> read_news(TableStore& tables, const std::vector<TableKey>& keys,
                                 const std::vector<int>& known) {
  std::vector<TableNews> news;
  std::map<TableKey, int> behind;
  for (const TableVersion& version : tables.versions(keys)) {
    if (const std::size_t index = news.size(); version.entries > known[index]) {
      behind[keys[index]] = known[index];
    }
    news.push_back({version});
  }
  if (!behind.empty()) {
    auto entries = tables.entries_from(behind);
    for (std::size_t index = 0; index < keys.size(); ++index) {
      news[index].entries = std::move(entries[keys[index]]);
    }
  }
  return news;
}

}  // namespace

void NewsReader::ask(TableKey key, int known, Reply<TableNews> reply) {
  waiting_.push_back({key, known, std::move(reply)});
  if (!is_reading_) {
    read_some();
  }
}

void NewsReader::read_some() {
  std::vector<TableKey> keys;
  std::vector<int> known;
  std::vector<Reply<TableNews>> replies;
  for (; !waiting_.empty() && keys.size() < most_news_at_once; waiting_.pop_front()) {
    keys.push_back(waiting_.front().key);
    known.push_back(waiting_.front().known);
    replies.push_back(std::move(waiting_.front().reply));
  }
  is_reading_ = !keys.empty();
  if (!is_reading_) {
    return;
  }
  services_.reader.run<std::vector<TableNews>>(
      [keys = std::move(keys), known = std::move(known), needs_time = timekeeper_.is_guessing(),
       question = timekeeper_.question()](Store& store) {
        std::vector<TableNews> news = read_news(store.tables(), keys, known);
        const auto reading = needs_time ? std::optional(question.put_to(store)) : std::nullopt;
        for (TableNews& each : news) {
          each.reading = reading;
        }
        return news;
      },
      [this, replies = std::move(replies)](Result<std::vector<TableNews>> news) {
        for (std::size_t index = 0; index < replies.size(); ++index) {
          replies[index](news ? Result<TableNews>(std::move((*news)[index]))
                              : refuse(news.error()));
        }
        read_some();
      });
}

}  // namespace tabuleiro::club
