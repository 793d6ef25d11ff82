import type * as en from "../en/stage-lessons";

const ROUTE_FAULTS = {
  waited: "Esperar perde a vez, e isto é uma corrida. Dê um passo!",
  died: "A lava pegou você! Sem estrela, não pise nela nem fique cercado.",
};

const RACE_FAULTS = {
  died: ROUTE_FAULTS.died,
  late: "Você não chegou primeiro. Aproveite cada passo!",
  fewer_points: "Você chegou, mas outro dino também, com tantos pontos ou mais.",
};

const BURNT = { burnt: "Ai! A lava custa 30 pontos. Não pise nela." };

const ARMY_FAULTS = {
  in_hand: "Peças que ficam na mão não lutam. Ponha todas no campo.",
  sold: "Vender devolve só parte do preço. Fique com as peças e use todas.",
  unspent: "Ouro guardado não luta. Compre mais peças antes de apertar Pronto.",
};

const BATTLE_FAULTS = {
  ...ARMY_FAULTS,
  exposed: "O Vermelho chegou logo às Arqueiras. Ponha-as à esquerda, atrás dos Cavaleiros.",
  apart: "Essa foi do Vermelho. Junte as peças nas linhas do meio, Cavaleiros na frente.",
};

export const stageLessons = {
  dino: {
    title: "Dino World",
    summary: "Caminhos curtos, lava, surpresas e a estrela.",
    steps: {
      step: {
        ask: "Você é o dino vermelho: dê um passo na direção do ovo vermelho, à esquerda.",
        right: "Mais perto! Um passo na diagonal vale tanto quanto um passo reto.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "Assim não chega mais perto. O ovo vermelho está à esquerda do dino.",
        },
      },
      egg: {
        ask: "Chegue ao seu ovo em três passos e depois aperte Capturar.",
        right: "Pegou! Quanto antes você captura o ovo, mais pontos ele vale.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "Por aí é mais longe. Vá para a esquerda a cada passo e termine no ovo.",
        },
      },
      fort: {
        ask: "Leve o ovo ao forte vermelho, no canto de cima, em cinco passos.",
        right: "Chegou! Vence o primeiro dino que leva o ovo ao seu forte.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "Por aí é mais longe. Suba a cada passo e termine no canto.",
        },
      },
      lava: {
        ask: "A lava fechou o caminho do seu ovo: ache a volta mais curta.",
        right: "A salvo! A lava cresce a cada rodada: olhe o caminho todo antes de andar.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "Por aí não tem saída, ou é mais longe. Dê a volta logo acima do vulcão.",
        },
      },
      box: {
        ask: "O Marrom vai chegar junto, com 10 pontos a mais: passe por uma caixa azul e vença.",
        right: "Uma estrela, +50! Surpresas também podem ser ruins: arrisque quando estiver atrás.",
        faults: {
          ...RACE_FAULTS,
          late: "O Marrom chegou antes. Você só tem quatro passos: suba em todos.",
          fewer_points: "Chegaram juntos, e ele tinha mais pontos. Pise na caixa azul do caminho.",
        },
      },
      star: {
        ask: "Sua estrela deixa você pisar na lava uma vez: use-a para chegar ao forte em quatro passos.",
        right: "Que atalho! A estrela se foi, e o ovo chegou.",
        faults: {
          ...ROUTE_FAULTS,
          detour: "Por aí é mais longe. Cruze onde a lava tem só uma casa: na beira esquerda.",
          died: "A estrela só salva uma vez. Cruze só uma casa de lava, na beira esquerda.",
        },
      },
      race: {
        ask: "Agora os outros também correm: pegue seu ovo e chegue primeiro ao forte!",
        right: "Você venceu uma corrida inteira, com caminhos curtos e de olho na lava!",
        faults: RACE_FAULTS,
      },
    },
  },
  "dino-expedition": {
    title: "Dino World: a expedição",
    summary: "Uma ilha nova a cada partida, com frutas, rachaduras e empurrões.",
    steps: {
      fruit: {
        ask: "Na expedição, valem os pontos. Você é o dino vermelho: pise na fruta logo acima.",
        right: "Nham, +10! Há frutas pela ilha toda.",
        faults: { ...BURNT, missed: "Aí não tem fruta. Ela está logo acima do dino vermelho." },
      },
      box: {
        ask: "Aqui toda caixa é boa: dê dois passos para a esquerda e abra uma.",
        right: "Uma estrela, +30! Ela ainda salva de uma queimadura. Caixas valem um desvio.",
        faults: { ...BURNT, missed: "A caixa ficou fechada. Ela está dois passos à sua esquerda." },
      },
      crack: {
        ask: "Você está numa rachadura, e ela vira lava nesta rodada: vá para um lugar seguro!",
        right: "A salvo! As rachaduras sempre mostram para onde a lava vai.",
        faults: {
          burnt: "Ai! Queimar-se custa 30 pontos. Vá para uma casa sem lava e sem rachadura.",
          missed: "Saia da rachadura.",
        },
      },
      shortcut: {
        ask: "Ainda dá tempo: passe pela rachadura, chegue ao ovo vermelho em três passos e capture.",
        right: "Bem a tempo! A lava só chegou depois que você passou.",
        faults: { ...BURNT, missed: "Por aí é mais longe. Desça na diagonal, para a esquerda." },
      },
      bump: {
        ask: "O Marrom está ao seu lado, com mais pontos: ande na direção dele para empurrá-lo.",
        right: "Você pegou 20 pontos dele! Só não dá para empurrar quem tem menos que você.",
        faults: { ...BURNT, missed: "Não empurrou. O Marrom está acima de você, à direita." },
      },
      beach: {
        ask: "Contorne a lava e leve o ovo ao forte vermelho, no canto de cima, à esquerda.",
        right: "Chegou! A lava nunca alcança a praia: por ela o caminho é sempre seguro.",
        faults: {
          ...BURNT,
          missed: "Que volta! Passe por baixo da lava e suba pela praia da esquerda.",
        },
      },
      points: {
        ask: "Vence quem faz mais pontos, não quem chega antes: coma três frutas e vá ao forte.",
        right: "Você venceu! Mas não demore: o ovo perde 5 pontos a cada rodada.",
        faults: {
          late: "O tempo acabou. Só pode vencer quem chega ao forte.",
          fewer_points: "Faltaram pontos. Coma as duas frutas à sua esquerda e depois a de cima.",
        },
      },
    },
  },
  war: {
    title: "Medium War",
    summary: "Compre, posicione e lute, com linha de frente e linha de trás.",
    steps: {
      buy: {
        ask: "Você é o Azul: no banco, lá em cima, compre o Cavaleiro, que custa 2 de ouro.",
        right: "Comprado! Agora ele espera na sua mão: os oito espaços azuis.",
        faults: {
          other_piece: "Essa é outra peça. O Cavaleiro tem escudo e custa 2 de ouro.",
        },
      },
      place: {
        ask: "Escolha o Cavaleiro na sua mão e depois uma casa do lado azul.",
        right: "No lugar! Só as peças que estão no campo lutam.",
        faults: {
          sold: "Assim você vendeu o Cavaleiro. Escolha-o e depois uma casa azul do campo.",
        },
      },
      ready: {
        ask: "Seu exército está montado: aperte Pronto e veja como ele luta sozinho.",
        right: "Um troféu! Cada batalha vencida dá um, e cinco vencem a partida.",
        faults: BATTLE_FAULTS,
      },
      spend: {
        ask: "Monte o seu exército: gaste o ouro, posicione todas as peças e aperte Pronto.",
        right: "Vitória! O ouro só ajuda quando vira peça no campo.",
        faults: BATTLE_FAULTS,
      },
      front: {
        ask: "Os Orcs vêm da direita: ponha os dois Cavaleiros na frente das Arqueiras e aperte Pronto.",
        right: "Isso é a linha de frente! Os Cavaleiros aguentam os golpes, e as Arqueiras atiram.",
        faults: BATTLE_FAULTS,
      },
      back: {
        ask: "Está ao contrário: leve as Arqueiras para a esquerda, atrás dos Cavaleiros, e aperte Pronto.",
        right: "Mesmas peças, lugares melhores! Arqueiras atiram longe, então ficam atrás.",
        faults: BATTLE_FAULTS,
      },
      reinforce: {
        ask: "Você ganhou 8 de ouro, e o Vermelho cresceu: compre mais, posicione e vença.",
        right: "Dois troféus! As peças voltam a cada rodada, e o seu exército só cresce.",
        faults: BATTLE_FAULTS,
      },
    },
  },
  "war-legends": {
    title: "Medium War: Lendas",
    summary: "Troque as ofertas, junte peças e use o poder de cada uma.",
    steps: {
      reroll: {
        ask: "Você quer um Mago, mas o banco não tem: aperte a seta redonda para trocar as ofertas.",
        right: "Olha ele aí! Trocar custa 1 de ouro, e vale três vezes por rodada.",
        faults: {
          other_piece: "Essa peça não é o Mago. Aperte a seta redonda do banco.",
        },
      },
      merge: {
        ask: "Duas peças iguais viram uma mais forte: escolha um Cavaleiro e aperte Juntar.",
        right: "Uma estrela! Juntar é de graça e abre espaço na mão.",
        faults: {
          sold: "Assim você vendeu um Cavaleiro. Escolha um dos dois e aperte Juntar.",
        },
      },
      shield: {
        ask: "Vêm aí três Arqueiras, e escudo segura flecha: compre três Cavaleiros, posicione e lute.",
        right: "Escudos ao alto! Toda peça tem um poder: o “i” do banco conta qual é.",
        faults: {
          ...ARMY_FAULTS,
          other_piece: "Só os Cavaleiros têm escudo. Compre três deles.",
          lost: "Essa foi do Vermelho. Tente outras casas, perto das linhas do meio.",
        },
      },
      flight: {
        ask: "Os Magos do Vermelho ficam lá atrás, mas Harpias voam: compre três, posicione e lute.",
        right: "Pegou! As Harpias voam direto para a linha de trás do inimigo.",
        faults: {
          ...ARMY_FAULTS,
          other_piece: "Só as Harpias voam. Compre três delas.",
          lost: "Essa foi do Vermelho. Tente outras casas, perto das linhas do meio.",
        },
      },
      burst: {
        ask: "Feitiços também acertam os vizinhos: afaste um Mago do outro e aperte Pronto.",
        right: "Seus feitiços acertaram dois de uma vez. Contra Magos, espalhe as peças!",
        faults: {
          ...ARMY_FAULTS,
          bunched: "Cada feitiço acertou os seus dois Magos. Deixe uma casa vazia entre eles.",
          lost: "Essa foi do Vermelho. Tente outras casas, perto das linhas do meio.",
        },
      },
      comeback: {
        ask: "Você perdeu, mas ganhou 4 de ouro: compre um Golem, proteja as Arqueiras e vença.",
        right: "Que virada! O Golem aguenta os golpes e atordoa quem ele acerta.",
        faults: {
          ...ARMY_FAULTS,
          lost: "Ponha o Golem na frente e as Arqueiras bem atrás dele, nas linhas do meio.",
        },
      },
    },
  },
} satisfies typeof en.stageLessons;
