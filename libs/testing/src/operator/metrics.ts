/** One value of a metric. */
export interface Sample {
  name: string;
  labels: Record<string, string>;
  value: number;
}

/** One scrape of an operator's metrics, from all its replicas. */
export class Metrics {
  readonly text: string;
  readonly samples: Sample[];

  /** @internal */
  constructor(text: string) {
    this.text = text;
    this.samples = [...text.matchAll(/^([\w:]+)(?:\{(.*)\})? (\S+)/gm)].map(
      ([, name = '', labels = '', value]) => ({
        name,
        labels: parseLabels(labels),
        value: Number(value?.replace('Inf', 'Infinity')),
      }),
    );
  }

  /** The sum of the samples that have these labels. Throws if the operator has no such metric. */
  sum(name: string, labels: Record<string, string> = {}): number {
    const named = this.samples.filter((sample) => sample.name === name);
    const family = name.replace(/_(count|sum|bucket)$/, '');
    if (named.length === 0 && ![name, family].some((each) => this.text.includes(`# TYPE ${each} `))) {
      throw new Error(`The operator has no metric ${name}.`);
    }
    return named
      .filter((sample) => Object.entries(labels).every(([label, value]) => sample.labels[label] === value))
      .reduce((total, { value }) => total + value, 0);
  }
}

function parseLabels(text: string): Record<string, string> {
  const pairs = [...text.matchAll(/(\w+)=("(?:[^"\\]|\\.)*")/g)];
  return Object.fromEntries(pairs.map(([, name = '', value = '""']) => [name, JSON.parse(value) as string]));
}
