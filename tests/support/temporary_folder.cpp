#include "support/temporary_folder.hpp"

#include "runtime/secrets.hpp"

namespace tabuleiro {

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / ("tabuleiro-test-" + random_word(12))) {
  std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace tabuleiro
