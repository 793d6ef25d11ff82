#include "net/http/open_sockets.hpp"

#include <utility>
#include <vector>

namespace tabuleiro::http {

class OpenSockets::Entry {
public:
  Entry(std::shared_ptr<OpenSockets> list, Channel& channel, const Feed& feed,
        std::shared_ptr<void> pass)
      : list_(std::move(list)), channel_(channel), pass_(std::move(pass)), source_(feed(channel)) {
    list_->channels_.insert(&channel_);
    if (list_->closing_) {
      channel_.close();
    }
  }
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;
  ~Entry() { list_->channels_.erase(&channel_); }

private:
  std::shared_ptr<OpenSockets> list_;
  Channel& channel_;
  std::shared_ptr<void> pass_;
  std::shared_ptr<void> source_;
};

Feed OpenSockets::track(Feed feed, std::shared_ptr<void> pass) {
  return [self = shared_from_this(), feed = std::move(feed), pass = std::move(pass)](
             Channel& channel) { return std::make_shared<Entry>(self, channel, feed, pass); };
}

void OpenSockets::close_all() {
  closing_ = true;
  // A copy, because a socket that closes leaves the list.
  for (Channel* channel : std::vector(channels_.begin(), channels_.end())) {
    channel->close();
  }
}

}  // namespace tabuleiro::http
