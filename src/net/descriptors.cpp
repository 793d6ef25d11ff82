#include "net/descriptors.hpp"

#include <algorithm>

#include <sys/resource.h>

namespace tabuleiro::net {

std::size_t make_room_for_connections() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
  const std::size_t descriptors =
      setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
  return descriptors - std::min(reserved_descriptors, descriptors / 2);
}

}  // namespace tabuleiro::net
