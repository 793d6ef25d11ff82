tabuleiro_library(PUBLIC club terminal TESTED_WITH test_club games_lig4 games_reversi games_velha)

if(TARGET frontends_console_test)
  target_compile_definitions(frontends_console_test PRIVATE
                             SCRIPTS_FOLDER="${PROJECT_SOURCE_DIR}/tests/frontends/console/scripts")
endif()
