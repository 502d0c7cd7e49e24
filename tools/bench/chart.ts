import type { Cost, Standings } from './contest.ts';

const panels: { field: keyof Cost; title: string; digits: number }[] = [
  { field: 'cpuSeconds', title: 'CPU (s)', digits: 1 },
  { field: 'peakMiB', title: 'Peak memory (MiB)', digits: 0 },
  { field: 'wallSeconds', title: 'Wall time (s)', digits: 1 },
];

const [labelWidth, panelWidth, longestBar, top, rowHeight] = [185, 225, 165, 66, 28];

/** The standings as three bar charts in one SVG. */
export function chartOf(standings: Standings, heading: string): string {
  const [width, height] = [labelWidth + panels.length * panelWidth, top + standings.length * rowHeight + 10];
  const labels = standings.map(
    ({ title }, row) =>
      `<text x="${labelWidth - 12}" y="${top + row * rowHeight + 14}" text-anchor="end">${title}</text>`,
  );
  const bars = panels.flatMap(({ field, title, digits }, column) => {
    const x = labelWidth + column * panelWidth;
    const largest = Math.max(...standings.map((cost) => cost[field]));
    const rows = standings.flatMap((cost, row) => {
      const value = cost[field];
      const [y, length] = [top + row * rowHeight, Math.round((value / largest) * longestBar)];
      return [
        `<rect x="${x}" y="${y}" width="${length}" height="19" fill="${cost.title === 'Windlass' ? '#0b62d6' : '#aab3bd'}"/>`,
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
