import type * as en from "../en/grid-lessons";

export const gridLessons = {
  velha: {
    title: "Jogo da Velha",
    summary: "Linhas, bloqueios e garfos: aprenda a nunca perder.",
    steps: {
      first: {
        ask: "Você é o X e começa: escolha qualquer casa vazia.",
        right: "Isso é uma jogada! Você e o rival se revezam, uma marca de cada vez.",
      },
      line: {
        ask: "Três X em linha vencem, deitados, em pé ou na diagonal: complete a sua linha.",
        right: "Três em linha. Você venceu!",
        faults: {
          no_line: "Ainda não são três em linha. Siga a diagonal que os seus dois X começaram.",
        },
      },
      block: {
        ask: "O rival tem dois O em linha: bloqueie antes que virem três.",
        right: "Bloqueou! Antes de cada jogada, procure dois O em linha.",
        faults: {
          lost: "A linha ficou aberta, e o O completou. Ponha o seu X onde esse O entrou.",
        },
      },
      win_first: {
        ask: "Vocês dois têm duas marcas em linha, e a vez é sua: o que importa mais?",
        right: "Isso! Quando dá para vencer, não precisa bloquear.",
        faults: {
          blocked:
            "Você bloqueou, mas o O também, e a sua vitória sumiu. Olhe primeiro a sua linha.",
          lost: "O rival completou a linha primeiro. Você podia ter completado a sua!",
        },
      },
      fork: {
        ask: "Garfo é um X que forma duas linhas de dois ao mesmo tempo: faça um garfo e depois vença.",
        right: "O rival só consegue bloquear uma das duas linhas. O garfo vence!",
        faults: {
          no_fork:
            "Isso não foi um garfo, e o O se defendeu. Ache uma casa que se alinhe com cada um dos seus X.",
          no_line: "O garfo foi bom! O rival bloqueou uma linha, então complete a outra.",
        },
      },
      centre: {
        ask: "Agora você é o O, e o X pegou um canto: pegue a casa por onde passam mais linhas.",
        right: "Quatro linhas passam pelo centro. Contra um canto, é a única resposta segura.",
        faults: {
          fork_coming:
            "Agora o X consegue forçar um garfo. Pelo lado passam duas linhas, pelo canto três: por uma casa passam quatro.",
        },
      },
      stop_fork: {
        ask: "O X prepara um garfo: faça dois O em linha para que ele tenha de bloquear onde não sai garfo.",
        right: "Jogando no lado, você mantém o X ocupado bloqueando. Com cuidado, dá empate.",
        faults: {
          forked:
            "O X bloqueou no último canto e, com isso, fez um garfo! Tente uma casa que não seja canto.",
        },
      },
    },
  },

  lig4: {
    title: "Lig4",
    summary: "Quatro em linha, ameaças duplas e o segredo das linhas ímpares.",
    steps: {
      first: {
        ask: "As fichas vermelhas são suas: escolha qualquer coluna para soltar uma.",
        right:
          "A ficha cai até o espaço livre mais baixo. A coluna do meio é o melhor começo: mais linhas passam por ela.",
      },
      line: {
        ask: "Quatro fichas em linha vencem: complete a sua linha.",
        right: "Quatro em linha. Você venceu!",
        faults: {
          no_line: "Ainda não são quatro. As suas três fichas de baixo têm uma ponta livre.",
        },
      },
      diagonal: {
        ask: "Linha na diagonal também vale: ache a ficha que vence.",
        right: "Bom olho! As diagonais são as mais difíceis de enxergar.",
        faults: {
          no_line:
            "Ainda não são quatro. Três fichas suas sobem como uma escada: ponha o próximo degrau.",
        },
      },
      block: {
        ask: "Três em linha com lugar para a quarta é uma ameaça: pare a ameaça do Amarelo.",
        right: "Bloqueou! Antes de cada jogada, procure as ameaças do rival.",
        faults: {
          lost: "O Amarelo completou uma torre de quatro. Ponha a sua ficha em cima dela antes.",
        },
      },
      beneath: {
        ask: "O Amarelo tem três em linha, mas ainda não alcança as pontas: jogue sem dar essa ajuda.",
        right: "Boa! Fique longe do espaço logo abaixo de uma ameaça do rival.",
        faults: {
          lost: "A sua ficha virou o degrau que faltava ao Amarelo. Não jogue logo abaixo de uma ameaça.",
        },
      },
      both_ends: {
        ask: "Faça três fichas seguidas com as duas pontas livres e depois vença.",
        right: "Duas ameaças de uma vez, e o Amarelo só consegue bloquear uma.",
        faults: {
          one_threat:
            "Com um buraco no meio a ameaça é uma só, e o Amarelo tapou. Deixe as três juntas.",
          no_threat:
            "Assim o Amarelo tem tempo de fechar uma ponta. Jogue ao lado das suas duas fichas de baixo.",
          no_line: "O Amarelo fechou uma ponta, mas a outra seguia livre. Complete a linha por lá.",
        },
      },
      stacked: {
        ask: "Uma ficha pode criar duas ameaças, uma em cima da outra: ache essa ficha e depois vença.",
        right: "Ao bloquear a ameaça de baixo, o Amarelo fez o degrau para a de cima.",
        faults: {
          one_threat:
            "Essa o Amarelo bloqueou fácil. Tente a mesma linha de baixo, mas deixando um buraco.",
          no_threat:
            "Procure embaixo um espaço que sirva para a sua linha deitada e também para a sua diagonal.",
          no_line: "Quase! O espaço da vitória estava bem em cima da ficha que bloqueou você.",
        },
      },
      odd_row: {
        ask: "Na última coluna livre, as linhas 1, 3 e 5 (de baixo para cima) são do Vermelho: ameace numa delas e encha a coluna.",
        right:
          "O Amarelo teve de jogar logo abaixo da sua ameaça. Quem começa quer ameaças nas linhas ímpares.",
        faults: {
          even_row:
            "A sua diagonal agora precisa da linha 4 da coluna vazia, e essa será do Amarelo. Mire na linha 3.",
          too_soon:
            "Cedo demais: o Amarelo pegou o espaço de que você precisava. Primeiro crie a ameaça, lá no alto.",
        },
      },
    },
  },

  reversi: {
    title: "Reversi",
    summary: "Vire peças, ganhe os cantos e deixe o rival sem jogadas.",
    steps: {
      first: {
        ask: "Você joga com as pretas: escolha uma casa marcada, para prender uma peça branca entre duas suas.",
        right: "A peça presa vira para a sua cor. Toda jogada precisa virar pelo menos uma.",
      },
      two_lines: {
        ask: "As peças viram em linha deitada, em pé e na diagonal: ache a jogada que vira em duas direções de uma vez.",
        right: "Uma peça vira todas as linhas que ela fecha.",
        faults: {
          one_line:
            "Essa virou numa direção só. Ache uma casa que feche uma linha reta e uma diagonal.",
        },
      },
      corner: {
        ask: "Uma peça no canto nunca pode ser virada: pegue um canto.",
        right: "Essa peça é sua para sempre, e a partir dela crescem peças seguras pelas bordas.",
        faults: {
          no_corner:
            "Essa peça ainda pode ser virada. Um dos quatro cantos do tabuleiro está marcado: jogue lá.",
        },
      },
      near_corner: {
        ask: "As casas vizinhas de um canto vazio são perigosas: jogue sem dar um canto às brancas.",
        right: "Boa. Deixe que o rival pise ao lado de um canto.",
        faults: {
          gave_corner:
            "As brancas usaram a sua peça nova como ponte até o canto. Fique mais longe dele.",
        },
      },
      mobility: {
        ask: "Rival com poucas jogadas logo fica sem as boas: ache a jogada discreta que deixa só duas para as brancas.",
        right:
          "Ter mais jogadas que o rival se chama mobilidade. No começo, ela vale mais do que ter peças.",
        faults: {
          many_moves:
            "Agora as brancas têm seis jogadas ou mais. Vire uma peça só e deixe as suas juntas, na borda.",
        },
      },
      pass: {
        ask: "Quem não consegue virar nada passa a vez: deixe as brancas sem nenhuma jogada.",
        right: "As brancas passam, e você jogaria de novo. Essa era a única jogada que vence!",
        faults: {
          can_move:
            "As brancas ainda tinham jogada. Procure na borda esquerda uma jogada que não abra nada.",
        },
      },
      squeeze: {
        ask: "Deixe para as brancas uma única jogada, e ruim, e depois pegue o canto.",
        right:
          "As brancas tiveram de pisar ao lado do canto. É assim que a mobilidade ganha cantos.",
        faults: {
          gave_corner:
            "Assim o canto ficou com as brancas. Cresça a partir das suas peças seguras, lá em cima.",
          no_corner: "As brancas tinham acabado de abrir o canto para você. Pegue!",
        },
      },
      last_moves: {
        ask: "Quando ninguém mais pode jogar, vence quem tem mais peças: dê um jeito de jogar nas duas últimas casas.",
        right: "A jogada pequena fez as brancas passarem, e as duas casas foram suas. Você venceu!",
        faults: {
          greedy:
            "Você virou mais peças, mas as brancas jogaram por último e venceram. Comece pela jogada pequena.",
        },
      },
    },
  },
} satisfies typeof en.gridLessons;
