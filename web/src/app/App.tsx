import "./app.css";
import { useLayoutEffect } from "preact/hooks";
import { MyGamesFeed } from "../lobby/feeds";
import { useStore } from "../state/store";
import { SummonsBanner } from "../summons/SummonsBanner";
import { Header } from "./Header";
import { currentPath } from "./navigation";
import { pageAt } from "./routes";
import { useTheme } from "./theme";

export function App() {
  const path = useStore(currentPath);
  const theme = useTheme();

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <>
      <MyGamesFeed />
      <Header />
      <SummonsBanner />
      {pageAt(path)}
    </>
  );
}
