import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';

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
export function Input({ value, ...props }: ComponentProps<'input'> & { value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return <input ref={input} autoComplete="off" {...props} />;
}

export function Field({
  label,
  ...props
}: ComponentProps<typeof Input> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Input is the control.
    <label className="field">
      {label}
      <Input {...props} />
    </label>
  );
}
