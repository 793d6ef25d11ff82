import "./replay.css";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { recordAddress } from "./requests";

export function DownloadRecord({ table }: { table: Table }) {
  return (
    <a class="button" href={recordAddress(table.id)} download={`${table.game}-${table.id}.json`}>
      <Icon name="download" />
      {useLanguage().replay.download}
    </a>
  );
}
