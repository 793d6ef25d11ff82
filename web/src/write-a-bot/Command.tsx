import { useId } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { useCopy } from "../ui/useCopy";

interface CommandProps {
  label: string;
  text: string;
}

/** A line to paste into a terminal. */
export function Command({ label, text }: CommandProps) {
  const { writeABot: t, bots } = useLanguage();
  const { field, copied, copy } = useCopy<HTMLTextAreaElement>(text);
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="course-command">
        <div class="course-line" data-text={text}>
          <textarea
            rows={1}
            ref={field}
            id={id}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          <Icon name={copied ? "check" : "copy"} />
          {copied ? bots.copied : t.copy}
          <span class="visually-hidden">: {label}</span>
        </button>
      </div>
    </div>
  );
}

/** One of the examples, which every club hands out. */
export function Download({ file }: { file: string }) {
  return (
    <a class="button" href={`/${file}`} download={file}>
      <Icon name="download" />
      {useLanguage().writeABot.download(file)}
    </a>
  );
}
