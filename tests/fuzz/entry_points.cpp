// What libFuzzer calls. It leaves alone the arguments that start with two dashes:
//   --target=NAME      the target to run
//   --seed-into=DIR    where to write that target's seeds first

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>

#include <spdlog/spdlog.h>

#include "fuzz/target.hpp"

namespace tabuleiro::fuzz {
namespace {

Target chosen_target;

std::string_view option_in(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) {
      return argument.substr(prefix.size());
    }
  }
  return "";
}

Target target_named(std::string_view name) {
  const std::array targets{
      api_target(),      console_target(),  csv_target(),    engine_protocols_target(),
      json_rpc_target(), notation_target(), record_target(), xml_target()};
  const auto* const found = std::ranges::find(targets, name, &Target::name);
  require(found != targets.end(), "--target=NAME names a target");
  return *found;
}

void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  int number = 0;
  for (const std::string& seed : chosen_target.seeds()) {
    std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
  const std::span arguments(*values, *count);
  spdlog::set_level(spdlog::level::err);
  chosen_target = target_named(option_in(arguments, "--target="));
  if (const std::string_view folder = option_in(arguments, "--seed-into="); !folder.empty()) {
    write_seeds(folder);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target.consume({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)

}  // namespace tabuleiro::fuzz
