import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/http";
import type { XmlTable } from "../../api/types";
import { Part } from "../../parts/part";
import { useStore } from "../../state/store";

const list = new Part("XmlTableList", () => import("./XmlTableList"));

const REFRESH_MS = 2000;

/** Asks again and again while the page is on show. */
function useXmlTables(): XmlTable[] {
  const [tables, setTables] = useState<XmlTable[]>([]);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function refresh() {
      if (!document.hidden) {
        const reply = await request<{ tables: XmlTable[] }>("/velha/xml-tables").catch(() => null);
        if (!wanted) return;
        setTables(reply?.tables ?? []);
      }
      timer = setTimeout(refresh, REFRESH_MS);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return tables;
}

/** The XML server's tables, for the home page. Most clubs have none, and download nothing for it. */
export function XmlTables() {
  const tables = useXmlTables();
  const loaded = useStore(list.module);
  useEffect(() => {
    if (tables.length > 0) list.load();
  }, [tables]);
  return loaded && tables.length > 0 ? <loaded.XmlTableList tables={tables} /> : null;
}
