#include "test_club/memory_bus.hpp"

namespace tabuleiro {

class MemoryHub::Member final : public Bus {
public:
  explicit Member(MemoryHub& hub) : hub_(hub), own_(hub.receivers_.emplace(hub.receivers_.end())) {}
  Member(const Member&) = delete;
  Member& operator=(const Member&) = delete;
  ~Member() override { hub_.receivers_.erase(own_); }

  void start(Receiver receiver) override { *own_ = std::move(receiver); }

  void publish(std::string message) override {
    for (const Receiver& receiver : hub_.receivers_) {
      if (is_connected() && receiver && &receiver != &*own_) {
        receiver(message);
      }
    }
  }

  bool is_connected() const override { return !hub_.drops_messages; }

private:
  MemoryHub& hub_;
  std::list<Receiver>::iterator own_;
};

std::unique_ptr<Bus> MemoryHub::connect() {
  return std::make_unique<Member>(*this);
}

}  // namespace tabuleiro
