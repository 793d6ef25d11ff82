// Tic-tac-toe on Colyseus, with its default driver and presence in memory.
import { createServer } from "node:http";
import { type Client, Room, Server } from "@colyseus/core";
import { ArraySchema, Schema, type } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce, LOOPBACK } from "./announce";
import { CELL_COUNT, emptyBoard, hasWon, isFree } from "./rules";

/** The benchmark finds `moves` in a patch by its place, so it must stay first. */
class VelhaState extends Schema {
  @type("uint8") moves = 0;
  @type("string") result = "";
  @type(["uint8"]) cells = new ArraySchema<number>(...emptyBoard());
}

class VelhaRoom extends Room<VelhaState> {
  override maxClients = 2;
  override state = new VelhaState();
  /** The default timer would hold each move for up to 50 ms, and cost CPU in every idle room. */
  override patchRate = 0;
  private readonly seats: string[] = [];

  override onCreate(): void {
    this.onMessage("play", (client: Client, cell: unknown) => this.play(client, cell));
  }

  override onJoin(client: Client): void {
    this.seats.push(client.sessionId);
  }

  private play(client: Client, cell: unknown): void {
    const { state } = this;
    const seat = state.moves % 2;
    if (state.result || this.seats[seat] !== client.sessionId || !isFree(state.cells, cell)) {
      client.send("refused");
      return;
    }
    state.moves += 1;
    state.cells[cell] = seat;
    if (hasWon(state.cells, seat)) {
      state.result = `seat ${seat} won`;
    } else if (state.moves === CELL_COUNT) {
      state.result = "draw";
    }
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("velha", VelhaRoom);
server.listen(0, LOOPBACK).then(() => announce(http));
