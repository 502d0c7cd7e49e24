import type { Controller } from '../controller/controller.ts';
import type { Operator } from '../operator/operator.ts';

/** An operator's workflows as a Mermaid flowchart. A dotted arrow is a need that tolerates absence. */
export function diagramOf({ controllers }: Operator): string {
  // Controllers that differ only in their kind are drawn once.
  const alike = Map.groupBy(controllers, (controller) => linesOf(controller, '').join());
  return ['flowchart LR', ...alike.values().flatMap(subgraphOf)].join('\n');
}

function subgraphOf(controllers: Controller[]): string[] {
  const title = controllers.map(({ kind }) => kind.kind).join(', ');
  return controllers.slice(0, 1).flatMap((first) => {
    const prefix = first.name.replaceAll('-', '_');
    return [
      `  subgraph ${prefix}_["${title}"]`,
      ...linesOf(first, prefix).map((line) => `    ${line}`),
      '  end',
    ];
  });
}

function linesOf({ definition }: Controller, prefix: string): string[] {
  return definition.dependents.flatMap(({ id, role, needs, when }) => {
    const sources = Object.values(needs).map(({ source }) => source);
    const uses = sources.flatMap((source) =>
      source.type === 'access' ? [`${source.verbs.join(', ')} ${source.kind.kind}`] : [],
    );
    const label = [`<b>${id}</b>`, when ? `${role}, when on` : role, ...uses].join('<br>');
    const arrows = sources.flatMap((source) =>
      source.type !== 'dependent'
        ? []
        : [`${prefix}_${source.dependent} ${source.weaken ? '-.->' : '-->'} ${prefix}_${id}`],
    );
    return [`${prefix}_${id}["${label}"]`, ...arrows];
  });
}
