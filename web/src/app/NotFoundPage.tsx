import { useLanguage } from "../i18n/language";
import { Link, usePageTitle } from "./navigation";

export function NotFoundPage() {
  const t = useLanguage().app;
  usePageTitle(t.notFound);
  return (
    <main class="message-page">
      <h1>{t.notFound}</h1>
      <p>{t.checkLink}</p>
      <Link href="/" class="button primary">
        {t.toGames}
      </Link>
    </main>
  );
}
