import { useState } from "preact/hooks";
import { AccountForm, Field } from "../../account/form";
import type { InvitedPerson } from "../../api/types";
import { useLanguage } from "../../i18n/language";
import { Dialog } from "../../ui/Dialog";
import { PasswordLink } from "./PasswordLink";
import { addPlayer } from "./requests";

export function AddDialog({ onAdded, onClose }: { onAdded(): void; onClose(): void }) {
  const t = useLanguage().people;
  const [invited, setInvited] = useState<InvitedPerson | null>(null);

  async function submit(field: (name: string) => string) {
    setInvited(await addPlayer(field("name"), field("nickname").trim()));
    onAdded();
  }

  return (
    <Dialog title={t.add} onClose={onClose}>
      {invited ? (
        <>
          <PasswordLink invited={invited} />
          <button type="button" class="button quiet" onClick={() => setInvited(null)}>
            {t.addAnother}
          </button>
        </>
      ) : (
        <AccountForm action={t.addAndInvite} onSubmit={submit}>
          <Field label={t.fullName} hint={t.fullNameHint} name="name" autocomplete="off" required />
          <Field
            label={t.optionalNickname}
            hint={t.nicknameHint}
            name="nickname"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </AccountForm>
      )}
    </Dialog>
  );
}
