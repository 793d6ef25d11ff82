#include "frontends/arena/python_installation.hpp"

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "frontends/arena/program_link.hpp"

namespace tabuleiro::arena {
namespace {

/// The working directory comes off the path first, since a student's file may be there.
constexpr const char* python_question = R"(
import sys
sys.path = [folder for folder in sys.path if folder]
import importlib.util, json, os, site
parts = [os.path.join(prefix, part) for prefix in sorted({sys.base_prefix, sys.prefix})
         for part in ("bin", "lib", "lib64", "pyvenv.cfg")]
parts += [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
link = sys.executable
while os.path.islink(link):
    link = os.path.normpath(os.path.join(os.path.dirname(link), os.readlink(link)))
    parts.append(link)
spec = importlib.util.find_spec("tabuleiro")
package = os.path.dirname(spec.origin) if spec and spec.origin and spec.parent else ""
print(json.dumps([sys.executable, site.getuserbase(), package, *filter(os.path.exists, parts)]))
)";

Result<PythonInstallation> read_installation(const std::string& line) {
  boost::system::error_code error;
  const boost::json::value answer = boost::json::parse(line, error);
  std::vector<std::filesystem::path> paths;
  if (const boost::json::array* list = answer.if_array()) {
    for (const boost::json::value& path : *list) {
      paths.emplace_back(path.is_string() ? path.get_string().c_str() : "");
    }
  }
  if (paths.size() < 3) {
    return refuse(codes::unavailable, "it answered " + excerpt(line));
  }
  return PythonInstallation{paths[0], {paths.begin() + 3, paths.end()}, paths[1], paths[2]};
}

}  // namespace

Result<PythonInstallation> find_python(const std::string& command) {
  return ChildProcess::start({command, "-c", python_question})
      .and_then([](std::unique_ptr<ChildProcess> process) {
        ProgramLink link(std::move(process), {});
        link.allow(std::chrono::minutes(1));
        return link.receive();
      })
      .and_then(read_installation)
      .map_error([&](const Refusal& cause) {
        return Refusal{codes::unavailable,
                       fmt::format("{} is no working Python ({}); name one with --python", command,
                                   cause.message)};
      });
}

}  // namespace tabuleiro::arena
