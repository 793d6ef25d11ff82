import "./admin.css";
import { isIdentityKnown, me } from "../api/identity";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { AwaitedSection } from "../parts/Awaited";
import { useStore } from "../state/store";
import { adminPath } from "./paths";
import { type AdminSection, sections } from "./sections";

/** Null for what no `encodeURIComponent` could have made. */
function decoded(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

/** `/admin/SECTION/ARG`. It only spares others the refusals: the server guards each route. */
export function AdminPage(props: { section?: string; argument?: string }) {
  const user = useStore(me);
  const isKnown = useStore(isIdentityKnown);
  const section = props.section ? sections.find(({ id }) => id === props.section) : sections[0];
  const argument = decoded(props.argument ?? "");
  if (!section || argument === null) return <NotFoundPage />;
  if (!isKnown) return <main aria-busy="true" />;
  if (!user?.admin) return <ForAdminsOnly isPlayer={Boolean(user?.nickname)} />;
  return <AdminArea section={section} argument={argument} />;
}

function AdminArea({ section, argument }: { section: AdminSection; argument: string }) {
  const language = useLanguage();
  const t = language.office;
  usePageTitle(`${section.label(language)} · ${t.title}`);
  return (
    <main class="admin-page">
      <div class="admin-head">
        <h1>{t.title}</h1>
        <nav class="admin-tabs" aria-label={t.sections}>
          {sections.map(({ id, label, Badge }) => (
            <Link key={id} href={adminPath(id)} isCurrent={id === section.id}>
              <span>
                {label(language)} {Badge && <Badge />}
              </span>
            </Link>
          ))}
        </nav>
      </div>
      <AwaitedSection key={section.id} part={section.part}>
        {({ Section }) => <Section argument={argument} />}
      </AwaitedSection>
    </main>
  );
}

function ForAdminsOnly({ isPlayer }: { isPlayer: boolean }) {
  const { office: t, app } = useLanguage();
  usePageTitle(t.adminsOnly);
  return (
    <main class="message-page">
      <h1>{t.adminsOnly}</h1>
      <p>{isPlayer ? t.askAnAdmin : t.logInAsAdmin}</p>
      <Link href="/" class="button primary">
        {app.toGames}
      </Link>
    </main>
  );
}
