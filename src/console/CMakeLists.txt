pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

tabuleiro_library(PUBLIC club roster_file PRIVATE PkgConfig::libedit PkgConfig::utf8proc
                  TESTED_WITH test_club games_lig4 games_reversi games_velha)

if(TARGET console_test)
  target_compile_definitions(console_test PRIVATE
                             SCRIPTS_FOLDER="${PROJECT_SOURCE_DIR}/tests/console/scripts")
endif()
