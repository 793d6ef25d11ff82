import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../../state/store";
import { focusCameByTab, isForTheBoard } from "../../../ui/page-keys";
import type { BoardProps } from "../../game";
import { type BySide, type Hand, type Side, twinsOf, type WarView } from "../view";
import { type Command, commandFor, isDirection, LEGENDS_COMMANDS } from "./keys";
import { type ControlState, SeatControls } from "./seat-controls";

/** All that the screen needs to draw one side and take its orders. */
export interface Seat extends ControlState {
  side: Side;
  controls: SeatControls;
  isMine: boolean;
  canAct: boolean;
  legal: string[];
  hand: Hand;
  /** The slots that the piece picked up could merge with. */
  twins: number[];
  /** The action that is on its way to the server. */
  sent: string | undefined;
  /** Whether the server has yet to confirm that this slot's piece is where `hand` draws it. */
  isPending(slot: number): boolean;
}

/** Both sides' controls, wired to the table and the keyboard. They rest during a battle. */
export function useSeats(board: BoardProps<WarView>, isFighting: boolean): BySide<Seat> {
  const seats: BySide<Seat> = [useSeat(0, board, isFighting), useSeat(1, board, isFighting)];
  const [blue, red] = seats;

  useLayoutEffect(() => {
    if (!blue.canAct && !red.canAct) return;
    // A side that is ready listens too, or its Confirm would press the other's button.
    const listening = seats.filter((seat) => seat.isMine).map((seat) => seat.controls);
    const onKeyDown = (event: KeyboardEvent) => {
      if (!isForTheBoard(event)) return;
      for (const controls of listening) {
        if (event.key === "Escape") controls.dismiss();
        const command = commandFor(controls.side, event.key);
        if (!command || (!board.table.view.reroll && LEGENDS_COMMANDS.includes(command))) continue;
        deliver(event, command, controls, listening.length > 1);
      }
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [blue.canAct, red.canAct]);

  return seats;
}

function useSeat(side: Side, board: BoardProps<WarView>, isFighting: boolean): Seat {
  const { table, pending, act } = board;
  const [controls] = useState(() => new SeatControls(side));
  const state = useStore(controls.state);
  const mine = table.mine.find(({ seat }) => seat === side);
  const legal = mine?.legal ?? [];
  const sent = pending.find(({ seat }) => seat === side)?.action;
  const canAct = legal.length > 0 && !isFighting;

  useLayoutEffect(() => {
    const isSending = sent !== undefined;
    const link = { view: table.view, legal, isSending, act: (text: string) => act(side, text) };
    controls.connect(canAct ? link : null);
  }, [table, pending, canAct]);

  const hand = controls.hand(table.view);
  const confirmed = table.view.players[side].hand;
  const [verb, ...slots] = sent?.split(" ") ?? [];
  const isPending = (slot: number) =>
    ((verb === "sell" || verb === "merge") && slots.includes(String(slot))) ||
    hand[slot]?.cell?.join() !== confirmed[slot]?.cell?.join();
  const isMine = Boolean(mine);
  const player = table.view.players[side];
  const { cursor, selected } = state;
  const merging = cursor?.area === "hand" && cursor.purpose === "merge" ? cursor.index : selected;
  const twins = canAct ? twinsOf(player, merging) : [];
  return { ...state, twins, side, controls, isMine, canAct, legal, hand, sent, isPending };
}

function deliver(
  event: KeyboardEvent,
  command: Command,
  controls: SeatControls,
  isShared: boolean,
): void {
  // With no cursor, Confirm may press the focused button. The other keys take the focus away.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== document.body) {
    if (command !== "confirm" || controls.state.value.cursor) focused.blur();
    else if (!isShared || isMeantFor(controls.side, focused)) return;
  }
  event.preventDefault();
  if (!event.repeat || isDirection(command)) controls.press(command);
}

/** At a shared keyboard, the focus may be what the other player clicked, or one of their buttons. */
function isMeantFor(side: Side, focused: HTMLElement): boolean {
  const owner = focused.closest<HTMLElement>(".war :is(.war-camp, button)[data-side]");
  return focusCameByTab() && (!owner || owner.dataset.side === String(side));
}
