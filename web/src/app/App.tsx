import "./app.css";
import { MyGamesFeed } from "../lobby/feeds";
import { useStore } from "../state/store";
import { SummonsBanner } from "../summons/SummonsBanner";
import { Header } from "./Header";
import { currentPath } from "./navigation";
import { pageAt } from "./routes";

export function App() {
  const path = useStore(currentPath);

  return (
    <>
      <MyGamesFeed />
      <Header />
      <SummonsBanner />
      {pageAt(path)}
    </>
  );
}
