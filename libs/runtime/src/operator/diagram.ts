import type { Controller } from '../workflow/controller.ts';
import type { Operator } from './operator.ts';

/** An operator's workflows as a Mermaid flowchart. A dotted arrow is a need that tolerates absence. */
export function diagramOf({ controllers }: Operator): string {
  return ['flowchart LR', ...controllers.flatMap(subgraphOf)].join('\n');
}

function subgraphOf({ name, kind, dependents }: Controller): string[] {
  const prefix = name.replaceAll('-', '_');
  const lines = dependents.flatMap(({ id, role, needs, conditional }) => {
    const sources = Object.values(needs).map(({ source }) => source);
    const uses = sources.flatMap((source) =>
      source.type === 'access' ? [`${source.verbs.join(', ')} ${source.kind.kind}`] : [],
    );
    const label = [`<b>${id}</b>`, conditional ? `${role}, when on` : role, ...uses].join('<br>');
    const arrows = sources.flatMap((source) =>
      source.type === 'access'
        ? []
        : [`${prefix}_${source.dependent} ${source.type === 'output' ? '-->' : '-.->'} ${prefix}_${id}`],
    );
    return [`${prefix}_${id}["${label}"]`, ...arrows];
  });
  return [`  subgraph ${prefix}_["${kind.kind}"]`, ...lines.map((line) => `    ${line}`), '  end'];
}
