import "../admin/admin.css";
import "./classes.css";
import { useState } from "preact/hooks";
import { Field } from "../account/form";
import { adminPath } from "../admin/paths";
import type { SectionProps } from "../admin/sections";
import { useFetched } from "../api/useFetched";
import { Link, navigate } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { ClassPage } from "./ClassPage";
import { ListForm } from "./ListForm";
import { createClass, fetchClasses } from "./requests";

export function Section({ argument }: SectionProps) {
  if (argument) return <ClassPage key={argument} id={argument} />;
  return (
    <>
      <ClassList />
      <NewClass />
    </>
  );
}

function ClassList() {
  const t = useLanguage().classes;
  const { value: classes, refusal } = useFetched("classes", fetchClasses);
  if (!classes?.length) return <RefusalNote refusal={refusal} />;
  return (
    <section class="admin-card">
      <h2>{t.classes}</h2>
      <ul class="class-links">
        {classes.map(({ id, name, members }) => (
          <li key={id}>
            <Link href={adminPath("classes", id)}>
              <strong>{name}</strong> <span class="admin-note">{t.members(members)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function NewClass() {
  const t = useLanguage().classes;
  const [name, setName] = useState("");

  async function create(list: Blob) {
    navigate(adminPath("classes", (await createClass(name, list)).class.id));
  }

  return (
    <section class="admin-card">
      <h2>{t.newClass}</h2>
      <ListForm action={t.create} onSubmit={create}>
        <Field
          label={t.className}
          value={name}
          maxLength={40}
          autocomplete="off"
          required
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </ListForm>
    </section>
  );
}
