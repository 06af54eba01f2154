import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { useAddress } from '../navigation/use-address.js';

type InputProps = ComponentProps<'input'> & { value?: string };
type FieldProps = InputProps & { label: string };
type Props = Omit<ComponentProps<'form'>, 'onSubmit'> & {
  onSubmit(fields: Record<string, string>, form: HTMLFormElement): void;
};

/** A form that hands over its fields by name, all trimmed but `password`. */
export function Form({ onSubmit, ...props }: Props): ReactNode {
  return (
    <form
      {...props}
      onSubmit={(event): void => {
        event.preventDefault();
        const fields = [...new FormData(event.currentTarget)];
        const trimmed = fields.map(([name, value]) => [
          name,
          name === 'password' ? value : String(value).trim(),
        ]);
        onSubmit(Object.fromEntries(trimmed), event.currentTarget);
      }}
    />
  );
}

/** An input that the user edits freely, and that follows `value` when Back changes it. */
function Input({ value = '', ...props }: InputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return <input ref={input} autoComplete="off" {...props} />;
}

export function Field({ label, ...props }: FieldProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Input is the control.
    <label className="field">
      {label}
      <Input {...props} />
    </label>
  );
}

export function NumberField(props: FieldProps): ReactNode {
  return <Field type="number" min={0} {...props} />;
}

interface PromptProps extends Omit<FieldProps, 'onSubmit'> {
  name: string;
  /** The text of its button. */
  action: string;
  onSubmit(text: string, form: HTMLFormElement): void;
}

/** A form of one input and its button. */
export function Prompt({ label, action, onSubmit, ...input }: PromptProps): ReactNode {
  return (
    <Form className="joined" onSubmit={(fields, form) => onSubmit(fields[input.name], form)}>
      <Input aria-label={label} placeholder={label} required {...input} />
      <button type="submit">{action}</button>
    </Form>
  );
}

/** Sets `q` in the address. */
export function SearchBox(props: {
  label: string;
  placeholder: string;
  action?: string;
}): ReactNode {
  const { parameters, go } = useAddress();
  const value = parameters.get('q') ?? '';
  const field = { ...props, value, onSubmit: (q: string) => go({ q, page: undefined }) };
  return (
    <search>
      <Prompt type="search" name="q" action="Search" required={false} {...field} />
    </search>
  );
}
