tabuleiro_library(PUBLIC club_accounts PRIVATE PkgConfig::utf8proc TESTED_WITH test_club)
