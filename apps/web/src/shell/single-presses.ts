/**
 * Makes a double click on a button, or a key held down on one, a single press. By the second,
 * the button may mean the opposite, or another may have moved under the pointer.
 */
export function ignoreRepeatedPresses(): void {
  const isButton = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('button') !== null;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  let beganOnButton = false;
  const onClick = (event: MouseEvent): void => {
    if (event.detail <= 1) beganOnButton = isButton(event);
    else if (beganOnButton || isButton(event)) ignore(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
      ignore(event);
  };
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}
