const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Never rounds some to none, or most to all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share > 0 && share < 0.01) return `${Number((100 * share).toFixed(1))}%`;
  return `${share < 1 ? Math.min(99, Math.round(100 * share)) : 100}%`;
}

export function formatBytes(bytes: number): string {
  const units = ['bytes', 'kB', 'MB', 'GB'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(bytes || 1) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function formatTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

/** A code that is not well formed is shown as it is. */
export function languageName(code: string | null): string {
  try {
    return code === null ? 'Unknown' : (LANGUAGES.of(code) ?? code);
  } catch {
    return code ?? '';
  }
}

/** The last part of a URL or path that says anything. */
export function shortName(id: string): string {
  return /[^/\\]+[/\\](?:index\.\w+)?$|[^/\\]+$/.exec(id.slice(-200))?.[0] ?? id;
}
