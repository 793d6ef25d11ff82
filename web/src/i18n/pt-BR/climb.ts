import type * as en from "../en/climb";

export const climb = {
  beaten: (level: number) => `Venceu o nível ${level} sem ajuda`,
  none: "Nenhum robô vencido",
  rule: "A vitória vale se você não pedir dica nem voltar jogada.",
  tryLevel: (level: number) => `Tentar o nível ${level}`,
} satisfies typeof en.climb;
