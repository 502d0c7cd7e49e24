import type { Controller } from '../controller/controller.ts';
import type { Operator } from '../operator/operator.ts';

/** An operator's workflows as a Mermaid flowchart. A dotted arrow is a need that tolerates absence. */
export function diagramOf({ controllers }: Operator): string {
  // Controllers that differ only in their kind are drawn once.
  const alike = Map.groupBy(controllers, ({ dependents }) => JSON.stringify(dependents));
  return ['flowchart LR', ...alike.values().flatMap(subgraphOf)].join('\n');
}

function subgraphOf(controllers: Controller[]): string[] {
  const { name = '', dependents = [] } = controllers[0] ?? {};
  const title = controllers.map(({ kind }) => kind.kind).join(', ');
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
  return [`  subgraph ${prefix}_["${title}"]`, ...lines.map((line) => `    ${line}`), '  end'];
}
