#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/telemetry/exposition.hpp"

namespace tabuleiro::telemetry {
namespace {

std::optional<double> resident_bytes() {
  std::ifstream sizes("/proc/self/statm");
  double mapped_pages = 0;
  double resident_pages = 0;
  if (sizes >> mapped_pages >> resident_pages) {
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
  }
  return std::nullopt;
}

std::optional<double> open_descriptors() {
  constexpr const char* folder = "/proc/self/fd";
  // Since Linux 6.2 the folder's size is the count, which saves listing thousands of sockets.
  struct stat status {};
  if (stat(folder, &status) == 0 && status.st_size > 0) {
    return static_cast<double>(status.st_size);
  }
  std::error_code error;
  const std::filesystem::directory_iterator listing(folder, error);
  if (error) {
    return std::nullopt;
  }
  const auto with_the_listing = std::distance(begin(listing), end(listing));
  return static_cast<double>(with_the_listing - 1);
}

}  // namespace

void expose_process(Exposition& page) {
  page.counter("process_cpu_seconds_total", "User and system CPU time of all threads")
      .sample(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  if (const auto bytes = resident_bytes()) {
    page.gauge("process_resident_memory_bytes", "Resident memory").sample(*bytes);
  }
  if (const auto count = open_descriptors()) {
    page.gauge("process_open_fds", "Open file descriptors").sample(*count);
  }
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    page.gauge("process_max_fds", "The limit on file descriptors")
        .sample(static_cast<double>(limit.rlim_cur));
  }
}

}  // namespace tabuleiro::telemetry
