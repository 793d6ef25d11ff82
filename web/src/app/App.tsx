import "./app.css";
import { mayDraw, useIsOutsider } from "../api/club";
import { Calls } from "../challenges/news";
import { MyGamesFeed } from "../lobby/feeds";
import { Loading } from "../parts/Awaited";
import { useStore } from "../state/store";
import { SummonsBanner } from "../summons/SummonsBanner";
import { Header } from "./Header";
import { currentPath } from "./navigation";
import { pageAt } from "./routes";

export function App() {
  const path = useStore(currentPath);
  const isOutsider = useIsOutsider();
  if (!useStore(mayDraw)) return <Loading />;

  // The server would refuse an outsider whatever runs in the background.
  return (
    <>
      {!isOutsider && <MyGamesFeed />}
      <Header isOutsider={isOutsider} />
      {!isOutsider && <SummonsBanner />}
      {!isOutsider && <Calls />}
      {pageAt(path, isOutsider)}
    </>
  );
}
