# Libraries' headers, compiled once for the sanitizer builds, where reading them is most of the
# work. The optimised build does without, and so shows that each file includes what it uses.

option(TABULEIRO_PRECOMPILE "Precompile the libraries' headers; needs Clang" OFF)

function(tabuleiro_add_precompiled name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

# Lets `target` start from `precompiled_for_sources` or `precompiled_for_tests`.
function(tabuleiro_use_precompiled target purpose)
  if(TABULEIRO_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM precompiled_for_${purpose})
  endif()
endfunction()

if(TABULEIRO_PRECOMPILE)
  set(headers <algorithm> <chrono> <filesystem> <functional> <map> <ranges> <set> <thread>
      <unordered_map> <boost/json.hpp> <fmt/format.h> <spdlog/spdlog.h> <tl/expected.hpp>)
  set(libraries Boost::json spdlog::spdlog tl::expected)
  tabuleiro_add_precompiled(precompiled_for_sources HEADERS ${headers} LIBRARIES ${libraries})
  tabuleiro_add_precompiled(precompiled_for_tests HEADERS ${headers} <gmock/gmock.h>
                            LIBRARIES ${libraries} GTest::gmock)
endif()
