#include "frontends/arena/submissions.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include "base/text.hpp"

namespace tabuleiro::arena {

namespace fs = std::filesystem;

namespace {

/// Left behind by an operating system, an editor or Python.
bool is_litter(const fs::path& path) {
  constexpr std::array names{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"};
  const std::string name = path.filename();
  return name.starts_with('.') || std::ranges::count(names, name) > 0;
}

bool is_archive(const fs::path& path) {
  constexpr std::array endings{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"};
  return std::ranges::count(endings, path.extension().string()) > 0;
}

/// Never that of what a link points to, which may be another student's.
fs::file_type type_of(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type();
}

bool is_python_file(const fs::path& path) {
  return boost::iequals(path.extension().string(), ".py") &&
         type_of(path) == fs::file_type::regular;
}

bool is_directory_itself(const fs::path& path) {
  return type_of(path) == fs::file_type::directory;
}

/// Linux would take the carriage return for part of the interpreter's name.
bool is_windows_script(const fs::path& path) {
  std::array<char, 256> line{};
  std::ifstream(path).getline(line.data(), line.size());
  const std::string_view first(line.data());
  return first.starts_with("#!") && first.ends_with('\r');
}

bool is_executable_file(const fs::path& path) {
  return type_of(path) == fs::file_type::regular && access(path.c_str(), X_OK) == 0;
}

Result<std::vector<fs::path>> contents_of(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!is_litter(entry->path())) {
      paths.push_back(entry->path());
    }
  }
  if (error) {
    return refuse(codes::bad_request, "cannot be read: " + error.message());
  }
  std::ranges::sort(paths);
  return paths;
}

/// The file to run in a student's folder. A refusal's message is the defect.
Result<fs::path> program_in(const fs::path& folder) {
  const Result<std::vector<fs::path>> paths = contents_of(folder);
  if (!paths) {
    return refuse(paths.error());
  }
  if (is_executable_file(folder / "run")) {
    if (is_windows_script(folder / "run")) {
      return refuse(codes::bad_request,
                    "has a script named run with Windows line ends; use dos2unix");
    }
    return folder / "run";
  }
  // The example arena_bot.py comes with a bot.py that plays only at a club.
  for (const char* name : {"arena_bot.py", "bot.py", "main.py"}) {
    if (is_python_file(folder / name)) {
      return folder / name;
    }
    const auto in_capitals = std::ranges::find_if(*paths, [&](const fs::path& each) {
      return is_python_file(each) && boost::iequals(each.filename().string(), name);
    });
    if (in_capitals != paths->end()) {
      return *in_capitals;
    }
  }
  const auto scripts = std::ranges::count_if(*paths, is_python_file);
  if (scripts == 1) {
    return *std::ranges::find_if(*paths, is_python_file);
  }
  if (scripts > 1) {
    return refuse(codes::bad_request, "has several .py files, and none is bot.py or main.py");
  }
  if (type_of(folder / "run") == fs::file_type::regular) {
    return refuse(codes::bad_request, "has a file named run that is not executable; use chmod +x");
  }
  const auto folders = std::ranges::count_if(*paths, is_directory_itself);
  if (folders == 1) {
    return program_in(*std::ranges::find_if(*paths, is_directory_itself));
  }
  if (folders > 1) {
    return refuse(codes::bad_request, "has several folders, and nothing to run beside them");
  }
  return refuse(codes::bad_request,
                std::ranges::any_of(*paths, is_archive)
                    ? "holds an archive; unpack it"
                    : "has nothing to run: no .py file, and no executable named run");
}

Result<fs::path> program_of(const fs::path& submission) {
  if (is_directory_itself(submission)) {
    return program_in(submission);
  }
  if (is_python_file(submission)) {
    return submission;
  }
  if (type_of(submission) == fs::file_type::symlink) {
    return refuse(codes::bad_request, "is a symbolic link, which is not followed");
  }
  return refuse(codes::bad_request, is_archive(submission) ? "is an archive; unpack it"
                                                           : "is neither a .py file nor a folder");
}

/// As much of `student` as fits a seat, with room for the number that tells namesakes apart.
std::string seat_name_for(std::string student) {
  for (; !student.empty(); student.pop_back()) {
    const auto name = display_line(student, longest_name - 5, codes::bad_name, "a name");
    if (name && !name->empty()) {
      return *name;
    }
  }
  return "student";
}

fs::path short_name_of(const fs::path& submission) {
  return is_directory_itself(submission) ? submission.filename() : submission.stem();
}

/// Leaves out each archive that lies beside the folder it was unpacked into.
std::vector<fs::path> without_unpacked(std::vector<fs::path> paths) {
  std::erase_if(paths, [](const fs::path& path) {
    return is_archive(path) && !is_directory_itself(path) &&
           is_directory_itself(path.parent_path() / path.stem());
  });
  return paths;
}

/// Namesakes keep their extensions, so that each row of the grades says whose it is.
Entrant entrant_for(const fs::path& submission, bool has_namesake) {
  const bool is_folder = is_directory_itself(submission);
  const std::string written =
      printable((has_namesake ? submission.filename() : short_name_of(submission)).string());
  // macOS writes a letter and its accent apart.
  const std::string student =
      display_line(written, static_cast<int>(written.size()), codes::bad_name, "a name")
          .value_or(written);
  Entrant entrant{.name = seat_name_for(student),
                  .specification = printable(submission.filename().string()),
                  .protocol = Protocol::json_lines};
  entrant.student = student.empty() ? entrant.name : student;
  const Result<fs::path> program = program_of(submission);
  if (!program) {
    entrant.defect = program.error().message;
    return entrant;
  }
  entrant.files = is_folder ? program->parent_path() : submission;
  if (is_python_file(*program)) {
    entrant.command.emplace_back("python3");
  }
  entrant.command.push_back("./" + program->filename().string());
  return entrant;
}

}  // namespace

Result<std::vector<Entrant>> add_submissions(std::vector<Entrant> marks, const fs::path& folder) {
  const auto complaint = [&](std::string_view what) {
    return refuse(codes::bad_request, fmt::format("{} {}", folder.string(), what));
  };
  std::error_code ignored;
  const Result<std::vector<fs::path>> paths =
      contents_of(fs::absolute(folder, ignored)).map(without_unpacked);
  if (!paths) {
    return complaint(paths.error().message);
  }
  if (paths->empty() || paths->size() > most_submissions) {
    return complaint(
        fmt::format("must hold from 1 to {} submissions, not {}", most_submissions, paths->size()));
  }
  std::vector<Entrant> entrants = std::move(marks);
  std::vector<fs::path> names(paths->size());
  std::ranges::transform(*paths, names.begin(), short_name_of);
  for (const fs::path& path : *paths) {
    Entrant entrant = entrant_for(path, std::ranges::count(names, short_name_of(path)) > 1);
    if (const Result<> named = make_name_unique(entrant, entrants); !named) {
      return refuse(named.error());
    }
    entrants.push_back(std::move(entrant));
  }
  if (std::ranges::all_of(entrants, [](const Entrant& each) { return each.files.empty(); })) {
    return complaint(fmt::format("has no submission that can be run; for one, {} {}",
                                 entrants.back().specification, entrants.back().defect));
  }
  return entrants;
}

}  // namespace tabuleiro::arena
