import type * as en from "../en/write-a-bot";

const starters: typeof en.writeABot.think.starters = {
  reversi: {
    file: "reversi_minimax.py",
    idea: "Minimax: olha algumas jogadas à frente e conta com a melhor resposta a cada uma.",
  },
  dino: {
    file: "dino_monte_carlo.py",
    idea: "Monte Carlo: sorteia as surpresas e a lava muitas vezes e dá o passo que se sai melhor.",
  },
  war: {
    file: "war_army_search.py",
    idea: "Busca de exércitos: inventa vários, testa cada um em batalha e fica com o melhor.",
  },
};

export const writeABot = {
  title: "Crie um robô",
  lead: "Ensine um programa a jogar, em Python. São cinco passos, num computador.",
  copy: "Copiar",
  download: (file) => `Baixar ${file}`,
  token: {
    title: "Pegue um token",
    needsOwner:
      "O token é a senha do seu robô. Todo robô tem dono, então primeiro crie sua conta ou entre.",
    computer: "Seu computador",
    shells: { posix: "Linux ou Mac", windows: "Windows" },
    keep: (bot) => `Cole isto num terminal, para dar a ele o token de ${bot}`,
    keepOpen: "Use esse mesmo terminal nos próximos passos. No Windows, use o PowerShell.",
    hide: "Esconder o token",
  },
  first: {
    title: "Jogue contra o seu robô",
    lead: "Este robô joga qualquer jogo, ao acaso. Ele só precisa do Python 3.9 ou mais novo.",
    needsToken: "Depois do passo 1, você monta aqui uma mesa para vocês dois.",
    setTable: "Montar uma mesa para nós",
    run: "Rode isto na pasta onde está o bot.py",
    waiting: "Esperando seu robô se sentar…",
    seated: (bot) => `${bot} se sentou. Vá jogar!`,
    open: "Ir para a mesa",
  },
  install: {
    title: "Instale as regras",
    lead: "Para pensar à frente, um robô precisa saber as regras. O pacote tabuleiro, para Python, tem as de todos os jogos daqui.",
    source:
      "Ele não está no PyPI, então “pip install tabuleiro” não serve. Peça a quem dá a aula o arquivo .whl dele, ou a pasta com o código do Tabuleiro.",
    room: "Primeiro, crie um lugar para ele",
    wheel: "Depois, se você tem o arquivo .whl",
    checkout: "Ou, se você tem a pasta (demora mais; precisa de compilador C++ e Boost)",
    linux: "O pacote é feito para Linux. No Windows, use o WSL, e dê o token a ele também.",
  },
  think: {
    title: "Faça o robô pensar",
    lead: "Você escreve uma função só. Ela recebe uma cópia da partida, onde pode testar qualquer jogada, e devolve a que escolheu.",
    pick: "Ou comece com um robô que já vence o nível 2, e melhore-o.",
    starters,
    run: "Ponha o robô online neste clube. Para parar, Ctrl+C",
    measure: "Se você tem o programa tabuleiro, teste contra o nível 2",
  },
  ladder: {
    title: "Suba a escada",
    lead: "Enquanto está online, seu robô aceita desafios e enfrenta outros robôs na escada, sozinho.",
    whoIsOnline: "Quais dos seus robôs estão online",
    open: "Ver a escada",
  },
} satisfies typeof en.writeABot;
