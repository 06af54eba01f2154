import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useAnswer } from '../../api/queries.js';
import type { Answers } from '../../api/request.js';
import { Button, Field, Form, Submit } from '../../components/controls.js';
import { Loaded } from '../../components/states.js';

type ShownPage = Answers['GET /scrape/page'];
type TeacherProps = { id: string; onTeach(field: string, value: string): void };

interface Picked {
  text: string;
  /** Of the link or picture that was clicked. */
  address?: string;
}

// Only these elements are made, and with no attribute of the page's: so nothing runs or is fetched.
const KEPT = new Set(
  'b blockquote br caption code dd dl dt em hr i li ol p pre s del small strong sub sup table tbody td th thead tr ul'.split(
    ' ',
  ),
);
const INLINE = new Set(
  'a abbr acronym bdi big button cite data font img ins kbd label mark nobr q samp span time tt u var'.split(
    ' ',
  ),
);
const DEEPEST = 200;
const NOT_BLANK = { required: true, pattern: '.*\\S.*' };

/** A stored page, and the form that names what is clicked on it. */
export function ExamplePicker({ id, onTeach }: TeacherProps): ReactNode {
  const [{ text, address }, setPicked] = useState<Picked>({ text: '' });
  const nameInput = useRef<HTMLInputElement>(null);
  const query = useAnswer('GET /scrape/page', { id });
  function pick(next: Picked): void {
    setPicked(next);
    nameInput.current?.focus({ preventScroll: true });
  }
  function teach({ field, value }: Record<string, string>, form: HTMLFormElement): void {
    onTeach(field, value);
    setPicked({ text: '' });
    form.reset();
  }
  return (
    <>
      <Form className="row teach" onSubmit={teach}>
        <Field
          label="Value"
          name="value"
          value={text}
          placeholder="Click or select it below"
          {...NOT_BLANK}
        />
        <Field ref={nameInput} label="Column" name="field" placeholder="price" {...NOT_BLANK} />
        <Submit text="Add" />
        {address && <Button text="Use its address" onClick={() => pick({ text: address })} />}
      </Form>
      <Loaded query={query}>{(page) => <StoredPage page={page} onPick={pick} />}</Loaded>
      {query.data?.isCut && (
        <p className="quiet small">Only the start of this long page is shown.</p>
      )}
    </>
  );
}

function StoredPage({ page, onPick }: { page: ShownPage; onPick(it: Picked): void }): ReactNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.replaceChildren(build(page)), [page]);

  function pick({ target }: { target: EventTarget }): void {
    const selection = getSelection();
    const isInside = box.current?.contains(selection?.anchorNode ?? null);
    const selected = isInside ? `${selection}`.trim() : '';
    const clicked = (target as HTMLElement).closest<HTMLElement>('.value');
    if (!selected && !clicked) return;
    box.current?.querySelector('.picked')?.classList.remove('picked');
    if (!selected) clicked?.classList.add('picked');
    const text = (selected || (clicked?.textContent ?? '')).replace(/\s+/g, ' ').trim();
    onPick({ text, address: clicked?.closest<HTMLElement>('[data-address]')?.dataset.address });
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: With a keyboard, the value is typed into the form.
    <section
      ref={box}
      className="card stored-page"
      aria-label="Stored page"
      dir="auto"
      onClick={pick}
    />
  );
}

function build({ parts }: ShownPage): HTMLElement {
  const open = [document.createElement('div') as HTMLElement];
  function addValue(textContent: string): void {
    const span = () =>
      Object.assign(document.createElement('span'), { className: 'value', textContent });
    open.at(-1)?.append(textContent.trim() ? span() : textContent);
  }
  for (const part of parts) {
    if (part === null) open.pop();
    else if (typeof part === 'string') addValue(part);
    else if (open.length > DEEPEST) open.push(open[DEEPEST]);
    else {
      const { name, address, alt, columns = 1, rows = 1 } = part;
      const tag = KEPT.has(name) ? name : INLINE.has(name) ? 'span' : 'div';
      const element = document.createElement(tag);
      if (/^h\d$/.test(name)) element.className = 'title';
      if (address) element.dataset.address = address;
      if (element instanceof HTMLTableCellElement)
        Object.assign(element, { colSpan: columns, rowSpan: rows });
      open.at(-1)?.append(element);
      open.push(element);
      if (name === 'img' && address) addValue(alt || '▣');
    }
  }
  return open[0];
}
