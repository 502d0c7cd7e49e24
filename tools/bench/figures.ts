/** One measured figure beside its target. */
export interface Figure {
  work: string;
  target: string;
  measured: string;
  met: boolean;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)}×`;
}

export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The time of some work at its usual size, and at up to ten times that. */
export function growth(work: string, [usual, large]: [number, number], unit: 's' | 'ms'): Figure {
  const measured = `${usual.toFixed(1)} and ${large.toFixed(1)} ${unit}`;
  return { work, target: 'time grows no faster than the work', measured, met: large <= 10 * usual };
}
