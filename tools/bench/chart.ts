import { titles, type Contender, type Cost, type Standings } from './contest.ts';

const panels: { field: keyof Cost; title: string; digits: number }[] = [
  { field: 'cpuSeconds', title: 'CPU (s)', digits: 1 },
  { field: 'peakMiB', title: 'Peak memory (MiB)', digits: 0 },
  { field: 'wallSeconds', title: 'Wall time (s)', digits: 1 },
];

const [labelWidth, panelWidth, longestBar, top, rowHeight] = [185, 225, 165, 66, 28];

/** The standings as three bar charts in one SVG. */
export function chartOf(standings: Standings, heading: string): string {
  const contenders = Object.keys(titles) as Contender[];
  const [width, height] = [labelWidth + panels.length * panelWidth, top + contenders.length * rowHeight + 10];
  const labels = contenders.map(
    (contender, row) =>
      `<text x="${labelWidth - 12}" y="${top + row * rowHeight + 14}" text-anchor="end">${titles[contender]}</text>`,
  );
  const bars = panels.flatMap(({ field, title, digits }, column) => {
    const x = labelWidth + column * panelWidth;
    const largest = Math.max(...contenders.map((contender) => standings[contender][field]));
    const rows = contenders.flatMap((contender, row) => {
      const value = standings[contender][field];
      const [y, length] = [top + row * rowHeight, Math.round((value / largest) * longestBar)];
      return [
        `<rect x="${x}" y="${y}" width="${length}" height="19" fill="${contender === 'windlass' ? '#0b62d6' : '#aab3bd'}"/>`,
        `<text x="${x + length + 6}" y="${y + 14}">${value.toFixed(digits)}</text>`,
      ];
    });
    return [`<text x="${x}" y="${top - 12}" font-weight="bold">${title}</text>`, ...rows];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13" fill="#1f2328">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<text x="12" y="24" font-size="15" font-weight="bold">${heading}</text>`,
    ...labels,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
