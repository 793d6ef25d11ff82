#include "club/services/revocation_mark.hpp"

#include <random>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

namespace tabuleiro::club {

RevocationMark::RevocationMark(const std::filesystem::path& folder)
    : file_(folder.empty() ? "" : folder / "revocations") {}

RevocationMark::~RevocationMark() {
  if (descriptor_.value_or(-1) >= 0) {
    close(*descriptor_);
  }
}

std::optional<std::uint64_t> RevocationMark::read() {
  if (!descriptor_) {
    descriptor_ = open(file_.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    // Written now, so that a change needs no room on a disk that fills later.
    change();
  }
  std::uint64_t mark = 0;
  const bool is_read =
      *descriptor_ >= 0 && pread(*descriptor_, &mark, sizeof mark, 0) == sizeof mark;
  return is_read ? std::optional(mark) : std::nullopt;
}

void RevocationMark::change() const {
  if (const int file = open(file_.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW); file >= 0) {
    // Random, since two programs that counted could write the same number.
    std::random_device source;
    const std::uint64_t mark = std::uniform_int_distribution<std::uint64_t>()(source);
    std::ignore = write(file, &mark, sizeof mark);
    close(file);
  }
}

}  // namespace tabuleiro::club
