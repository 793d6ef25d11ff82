#include "club/roster_file/class_list.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace tabuleiro::club::roster_file {
namespace {

/// "name=nickname|" for each pupil, and "line:code|" for each other row.
std::string listed(std::string_view bytes) {
  const auto pupils = read_class_list(bytes);
  if (!pupils) {
    return pupils.error().message;
  }
  std::string text;
  for (const ListedPupil& pupil : *pupils) {
    text += pupil.problem ? fmt::format("{}:{}|", pupil.line, pupil.problem->code.name)
                          : pupil.name + (pupil.nickname.empty() ? "" : "=" + pupil.nickname) + '|';
  }
  return text;
}

TEST(ClassLists, NamesAloneAreReadInEveryFormThatATeacherHas) {
  for (const char* list : {
           "Ana Luz\nJoão Reis",
           "\uFEFFAna  Luz \r\n\r\n\tJoão\u3000Reis\r\n",
           "Ana Luz\nJo\xE3o Reis\n",
           "1. Ana Luz\n2) João Reis\n",
           "01 - Ana Luz\n2 João Reis\n",
           "1.\tAna Luz\n2.\tJoão Reis\n",
           "• Ana Luz;\n- João Reis\n• \n",
           "a) Ana Luz,\nb) João Reis\n",
           "7;Ana Luz;5A;01/02/2015;F\n8;João Reis;6º ano;;M\n",
           "１,Ana Luz,manhã\n２,João Reis,manhã\n",
           "Nome\nAna Luz\nJoão Reis\n",
           "Alunos:\n------\n1. Ana Luz\n2. João Reis\n",
           "Escola Modelo\nTurma 5A\n\nNº;NOME DO(A) ALUNO(A);Turma\n1;Ana Luz;A\n2;João Reis;A\n",
           "sep=;\nNúmero;Aluno;Nome da mãe\n1;Ana Luz;Rita Luz\n2;João Reis;Eva Reis\n;;\n",
           "#\tStudent's name\tRole\n1\tAna Luz\tStudent\n2\tJoão Reis\tStudent\n",
           "Aluno,Nome completo\n1,Ana Luz\n2,João Reis\n",
           "First name,Last name\nAna,Luz\nJoão,Reis\n",
           "Sobrenome, Nome\nLuz, Ana\nReis, João\n",
           "Nome;Sobrenome\nAna Luz;Luz\nJoão;Reis\n",
           "Name,Email\nAna Luz,a@example.org\nJoão Reis\n",
           "Ana Luz\ta@example.org\nj@example.org\tJoão Reis\n",
           "Ana Luz <a@example.org>\nJoão Reis - j@example.org\n",
           "| Nome | Turma |\n|---|---|\n| Ana Luz | B |\n| João Reis | B |\n",
           "Nome,Turma\nAna Luz,A\nTurma,Nome\nB,João Reis\n",
       }) {
    EXPECT_EQ(listed(list), "Ana Luz|João Reis|") << list;
  }
  EXPECT_EQ(listed("Z\xE9 Souza\r\nIn\xEAs Lima\r\n"), "Zé Souza|Inês Lima|");
  EXPECT_THAT(listed("Z\xE9\r\n"), testing::HasSubstr("save it as UTF-8"));
  EXPECT_EQ(listed(std::string("\xFF\xFEZ\0\xE9\0", 6)), "Zé|");
}

TEST(ClassLists, NicknamesComeAsWritten) {
  for (const char* list : {
           "Name,Nickname\nAna Luz,ana\nJoão Reis,joão7\n",
           "Apelido\tNome\tE-mail\nana\tAna Luz\ta@example.org\njoão7\tJoão Reis\t\n",
           "Username;Name;Nickname\nu1;Ana Luz;ana\nu2;João Reis;joão7\n",
           "Ana Luz, ana\njoão7, João Reis\n",
           "Id,Name,Nickname,TotalWins,WinsTTT\n,Ana Luz,ana,,\n1,João Reis,joão7,0,0\n",
       }) {
    EXPECT_EQ(listed(list), "Ana Luz=ana|João Reis=joão7|") << list;
  }
}

TEST(ClassLists, NamesAreSpeltAsWritten) {
  EXPECT_EQ(listed("Maria D'Ávila\nAna-Luísa Jr.\nRui O’Neil\nJ. R. Luz\n李明\n"),
            "Maria D'Ávila|Ana-Luísa Jr.|Rui O’Neil|J. R. Luz|李明|");
}

TEST(ClassLists, NoPupilIsTakenForAHeader) {
  EXPECT_EQ(listed("Nick\nAluno A\nGary Player\n"), "Nick|Aluno A|Gary Player|");
  EXPECT_EQ(listed("Name,Role\nNick,Student\n"), "Nick|");
  EXPECT_EQ(listed("Ana Luz,Aluno,No\n"), "1:not_a_pupil|");
  EXPECT_EQ(listed("Ana Luz\nNome\nBia Reis\n"), "1:not_a_pupil|Bia Reis|");
}

TEST(ClassLists, NoHeaderOrTitleIsTakenForAPupil) {
  for (const std::string title : {"Turma B", "Lista de chamada", "Class list", "Professora Marta",
                                  "Oitavo ano", "Meninas:", "Nº Nome", "Quem,E-mail"}) {
    EXPECT_EQ(listed(title + "\nAna Luz\n"), "1:not_a_pupil|Ana Luz|") << title;
  }
  EXPECT_EQ(listed("Nome;Apelido\nAna Luz;\nTurma B;\nNome;Apelido\nBia;\n"),
            "Ana Luz|3:not_a_pupil|Bia|");
}

TEST(ClassLists, ASurnameFirstIsTurnedRoundOnlyWhereTheCommaIsPlainlyInsideAName) {
  for (const char* list : {"\"Silva, Ana\"", "Nome;Turma\nSilva, Ana;A", "1\tSilva, Ana",
                           "Name,Email\n\"Silva, Ana\",a@example.org"}) {
    EXPECT_EQ(listed(list), "Ana Silva|") << list;
    EXPECT_TRUE(read_class_list(list)->front().was_surname_first);
  }
  EXPECT_EQ(listed("\"Rui Luz, Jr.\""), "Rui Luz Jr.|");
  for (const char* list : {"\nSilva, Ana", "\nsilva, ana", "Nome\nSilva, Ana",
                           "Name,Nickname\nSilva, Ana", "Name,Email\nSilva, Ana,a@example.org",
                           "\nAna\tSilva", "\n\"Ana, Bia, Caio\"", "\nAna Luz    ana"}) {
    EXPECT_EQ(listed(list), "2:unclear_row|") << list;
  }
}

TEST(ClassLists, NoPartOfAnAddressComesOut) {
  for (const std::string header : {"", "Name\n", "Name,Nickname\n"}) {
    const auto pupils = read_class_list(
        header +
        "secret@example.org\nAna Luz,secret@example.org\nBia (secret@example.org),bia\n"
        "Caio secret @ example.org\nDavi secret＠example.org\nR2 secret@example.org\n"
        "Eva,Luz,secret@example.org\nFlor <secret@example.org> Gil <secret@example.org>\n");
    ASSERT_EQ(pupils.value().size(), 8);
    for (const ListedPupil& pupil : *pupils) {
      EXPECT_THAT(pupil.name + pupil.nickname + (pupil.problem ? pupil.problem->message : ""),
                  testing::Not(testing::ContainsRegex("secret|example")));
    }
  }
}

TEST(ClassLists, ARowThatMakesNobodySaysWhyAndSpoilsNoOther) {
  EXPECT_EQ(
      listed("Name,Nickname\nAna,\n,bia\n<b>Zé</b>,\nANA,\nAna,a2\nAna,A2\n\"Rui,\nEva,e,x\nGil\n"),
      "Ana|3:no_name|4:bad_name|5:repeated_pupil|Ana=a2|7:repeated_pupil|8:unclear_row|"
      "9:unclear_row|Gil|");
}

TEST(ClassLists, TwoStrayQuotesNeverMakeOnePupilOfTwo) {
  EXPECT_EQ(listed("\"Ana Luz\nBia Reis\"\nCaio\n"), "1:unclear_row|Caio|");
  EXPECT_EQ(listed("Name,Nickname\nAna,\"ana\nBia,bia\"\n"), "2:unclear_row|");
}

TEST(ClassLists, WhatIsNoListIsRefusedWithTheCause) {
  EXPECT_EQ(listed(" \n"), "the list has no header row and no names");
  EXPECT_EQ(listed("Nome\n"), "the list has a header and no names");
  EXPECT_EQ(listed("Apelido,E-mail\nana,\n"), "the list has a header, on line 1, that lacks Name");
  EXPECT_THAT(listed("Nome,Name\nAna,Bia\n"), testing::HasSubstr("keep one such column"));
  EXPECT_THAT(listed("PK\x03\x04..."), testing::HasSubstr("is a workbook"));
  EXPECT_THAT(listed("Name,Nickname\nJo\xC6o da Luz,p0\n"),
              testing::HasSubstr("line 2 has the name \"JoÆo da Luz\""));
}

}  // namespace
}  // namespace tabuleiro::club::roster_file
