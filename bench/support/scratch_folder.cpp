#include "scratch_folder.hpp"

#include <cstdlib>
#include <fstream>
#include <system_error>

namespace tabuleiro::bench {

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
  std::string name = parent / "tabuleiro-bench-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
  if (!(std::ofstream(path_ / name, std::ios::binary) << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + (path_ / name).string());
  }
}

void ScratchFolder::link(const std::filesystem::path& target) const {
  std::filesystem::create_symlink(std::filesystem::canonical(target), path_ / target.filename());
}

}  // namespace tabuleiro::bench
