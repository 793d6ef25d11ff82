import { Store } from "../state/store";

/** What `GET /club` says. */
export interface Charter {
  name: string;
  access: "open" | "members";
  chat: boolean;
  assistance: boolean;
  xml_port: boolean;
}

/** What the server last said of the club. Until it has, the club is taken to be as a new one is. */
export const charter = new Store<Charter>({
  name: "",
  access: "open",
  chat: true,
  assistance: true,
  xml_port: false,
});
