import "./report.css";
import { useLanguage } from "../../../i18n/language";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Character } from "../art/Character";
import { Crest } from "../art/Crest";
import { type Battle, type Fighter, SIDES, type Side } from "../view";
import { armyOf, findings, inLife } from "./findings";

export function ReportDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const t = useLanguage().warBoard;
  return (
    <Dialog title={t.roundResult(battle.round, battle.winner)} onClose={onClose}>
      <Report battle={battle} />
    </Dialog>
  );
}

/** The report at a glance: each side's hardest hitter. */
export function HardestHitters({ battle }: { battle: Battle }) {
  const { warBoard, warReport: t } = useLanguage();
  const best = SIDES.flatMap((side) => armyOf(battle, side).slice(0, 1));
  const most = Math.max(...best.map(({ dealt }) => dealt));
  return (
    <div class="war-hitters">
      <small>{t.hardestHitters}</small>
      {best.map((piece) => (
        <p key={piece.seat} data-side={piece.seat}>
          <Character kind={piece.kind} side={piece.seat} star={piece.star} />
          <span class="visually-hidden">{warBoard.pieceOf(piece.seat, warBoard.piece(piece))}</span>
          <Bar of="dealt" amount={piece.dealt} most={most} />
        </p>
      ))}
    </div>
  );
}

/** Why a battle went as it did, and what each piece dealt and took. */
export function Report({ battle }: { battle: Battle }) {
  const language = useLanguage();
  return (
    <div class="war-report">
      <ul>
        {findings(battle, language).map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      {SIDES.map((side) => (
        <Army key={side} battle={battle} side={side} />
      ))}
    </div>
  );
}

function Army({ battle, side }: { battle: Battle; side: Side }) {
  const { warBoard, warReport: t } = useLanguage();
  const army = armyOf(battle, side);
  const most = Math.max(...battle.pieces.flatMap(({ dealt, taken }) => [dealt, taken]));
  if (army.length === 0) return null;
  return (
    <table data-side={side}>
      <thead>
        <tr>
          <th scope="col">
            <span class="war-report-piece">
              <Crest seat={side} />
              <span class="war-report-name">{warBoard.sides[side]}</span>
            </span>
          </th>
          <th scope="col">{t.dealt}</th>
          <th scope="col">{t.taken}</th>
        </tr>
      </thead>
      <tbody>
        {army.map((piece) => (
          <Row key={piece.slot} piece={piece} most={most} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ piece, most }: { piece: Fighter; most: number }) {
  const { warBoard, warReport: t } = useLanguage();
  const notes = [piece.healed > 0 && t.healed(inLife(piece.healed)), piece.fall && t.fell];
  return (
    <tr data-fallen={piece.fall !== null}>
      <th scope="row">
        <span class="war-report-piece">
          <Character kind={piece.kind} side={piece.seat} star={piece.star} />
          <span class="war-report-name">
            {warBoard.piece(piece)} <small>{notes.filter(Boolean).join(", ")}</small>
          </span>
          {piece.fall && <Icon name="close" />}
          {piece.healed > 0 && <b aria-hidden="true">+{inLife(piece.healed)}</b>}
        </span>
      </th>
      <td>
        <Bar of="dealt" amount={piece.dealt} most={most} />
      </td>
      <td>
        <Bar of="taken" amount={piece.taken} most={most} />
      </td>
    </tr>
  );
}

function Bar({ of, amount, most }: { of: "dealt" | "taken"; amount: number; most: number }) {
  return (
    <span class="war-bar" data-of={of} style={{ "--share": `${(100 * amount) / (most || 1)}%` }}>
      {inLife(amount)}
    </span>
  );
}
