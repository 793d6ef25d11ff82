# The report carries its style and script inside it, so they are compiled in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.css page.js)
file(READ page.css style)
file(READ page.js script)
file(CONFIGURE OUTPUT page_assets.inc @ONLY CONTENT [[
constexpr std::string_view page_style = R"asset(@style@)asset";
constexpr std::string_view page_script = R"asset(@script@)asset";
]])

tabuleiro_library(PUBLIC frontends_arena PRIVATE terminal TESTED_WITH games)
target_include_directories(frontends_arena_grades PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
