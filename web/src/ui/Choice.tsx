import "./choice.css";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  values: readonly T[];
  value: T;
  labelOf(value: T): string;
  onChange(value: T): void;
}

/** A row of radio buttons drawn as one segmented control. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{props.label}</legend>
      <div class="choice">
        {props.values.map((value) => (
          <label key={value} data-checked={value === props.value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.labelOf(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
