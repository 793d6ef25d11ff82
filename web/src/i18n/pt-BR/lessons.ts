import type { LessonWords } from "../../lessons/words";
import type * as en from "../en/lessons";
import { gridLessons } from "./grid-lessons";
import { stageLessons } from "./stage-lessons";

const words: Record<string, LessonWords> = { ...gridLessons, ...stageLessons };

export const lessons = {
  title: "Lições",
  lead: "Aprenda cada jogo jogando, um passinho de cada vez.",
  start: "Começar",
  resume: "Continuar",
  again: "Refazer",
  done: "Concluída",
  progress: (done: number, steps: number) => `${done} de ${steps}`,

  all: "Todas as lições",
  steps: "Passos",
  step: (number: number, isDone: boolean) => `Passo ${number}${isDone ? ", feito" : ""}`,
  rival: "Rival",
  next: "Próximo",
  finish: "Concluir",
  retry: "Tentar de novo",
  restart: "Recomeçar",
  showMe: "Me mostre",
  myTurn: "Minha vez",
  watch: "Olhe o tabuleiro…",
  shown: "É assim que se faz. Agora faça você!",
  unfinished: "Assim não deu. Leia a tarefa mais uma vez e tente de novo.",

  complete: "Lição concluída!",
  completeLead: (title: string) => `Você fez todos os passos de ${title}. Agora é só praticar.`,
  playBot: "Jogar com um robô fácil",
  puzzles: "Resolver problemas",
  nextLesson: (title: string) => `Próxima lição: ${title}`,
  rules: "Regras",

  words,
} satisfies typeof en.lessons;
