#include "runtime/fair_queue.hpp"

#include <fmt/format.h>

namespace tabuleiro::inline runtime {

Result<> QueueLimits::check(std::size_t of_the_user, std::size_t of_the_group,
                            std::size_t of_all) const {
  const auto past = [this](Code code, std::size_t most, std::string_view whose) {
    return refuse(
        {code, fmt::format("at most {} {} may wait {}; try again", most, what, whose), 1});
  };
  if (of_all >= in_all) {
    return past(codes::unavailable, in_all, "at this server");
  }
  if (of_the_user >= for_a_user) {
    return past(codes::too_many_requests, for_a_user, "for one caller");
  }
  if (of_the_group >= for_a_group) {
    return past(codes::too_many_requests, for_a_group, "for one address");
  }
  return {};
}

}  // namespace tabuleiro::inline runtime
