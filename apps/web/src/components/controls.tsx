import {
  type ComponentProps,
  type ReactNode,
  type SubmitEvent,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { useAddress, useParameter } from '../navigation/address.js';

type InputProps = ComponentProps<'input'> & { value?: string };
type FieldProps = InputProps & { label: string };
type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & {
  onSubmit(fields: Record<string, string>, form: HTMLFormElement): void;
};

export function Button({
  text,
  ...props
}: ComponentProps<'button'> & { text: ReactNode }): ReactNode {
  return (
    <button type="button" {...props}>
      {text}
    </button>
  );
}

/** The main button of a form. */
export function Submit(props: ComponentProps<typeof Button>): ReactNode {
  return <Button type="submit" className="primary" {...props} />;
}

/** A form that hands over its fields by name, all trimmed but `password`. */
export function Form({ onSubmit, ...props }: FormProps): ReactNode {
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = Array.from(new FormData(event.currentTarget), ([name, value]) => [
      name,
      name === 'password' ? value : String(value).trim(),
    ]);
    onSubmit(Object.fromEntries(fields), event.currentTarget);
  }
  return <form {...props} onSubmit={submit} />;
}

/** An input that the user edits freely, and that follows `value` when Back changes it. */
function TextInput({ value = '', ref, ...props }: InputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle(ref, () => input.current as HTMLInputElement);
  useEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return <input ref={input} autoComplete="off" {...props} />;
}

export function Field({ label, ...props }: FieldProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: TextInput is the control.
    <label className="field">
      {label}
      <TextInput {...props} />
    </label>
  );
}

export function NumberField(props: FieldProps): ReactNode {
  return <Field type="number" min={0} {...props} />;
}

export function Checkbox({ label, className = 'row', ...props }: FieldProps): ReactNode {
  return (
    <label className={className}>
      <input type="checkbox" {...props} />
      {label}
    </label>
  );
}

/** The text of each choice, by its value. */
type Offered = Record<string, string>;

export function Options({ of }: { of: Offered }): ReactNode {
  return Object.entries(of).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

type MenuProps = ComponentProps<'select'> & { label: string; choices: Offered };

export function Menu({ label, choices, ...props }: MenuProps): ReactNode {
  return (
    <label className="field">
      {label}
      <select {...props}>
        <Options of={choices} />
      </select>
    </label>
  );
}

interface PromptProps extends Omit<FieldProps, 'onSubmit'> {
  name: string;
  /** The text of its button. */
  action: string;
  /** The label is written over the input, and not in it. */
  showsLabel?: boolean;
  onSubmit(text: string, form: HTMLFormElement): void;
}

/** A form of one input and its button. */
export function Prompt({ label, action, showsLabel, onSubmit, ...input }: PromptProps): ReactNode {
  return (
    <Form className="joined" onSubmit={(fields, form) => onSubmit(fields[input.name], form)}>
      {showsLabel ? (
        <Field label={label} required {...input} />
      ) : (
        <TextInput aria-label={label} placeholder={label} required {...input} />
      )}
      <Button type="submit" text={action} />
    </Form>
  );
}

/** Sets `q` in the address. */
export function SearchBox(
  props: Pick<FieldProps, 'label' | 'placeholder'> & { action?: string },
): ReactNode {
  const { go } = useAddress();
  const field = { value: useParameter('q'), onSubmit: (q: string) => go({ q, page: undefined }) };
  return (
    <search>
      <Prompt type="search" name="q" action="Search" required={false} {...field} {...props} />
    </search>
  );
}

type DisclosureProps = { summary: ReactNode; className?: string; children: ReactNode };

/** Its content is made only once it is opened. */
export function Disclosure({ summary, className, children }: DisclosureProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className={className} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
