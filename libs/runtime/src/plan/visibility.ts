/**
 * Which of an object's changes a plan shows, and which of their values. Both follow from the requests that made them:
 *
 *     no request has the field                              it is one of the server's defaults, and is left out
 *     a dependent that needs a Secret wrote it              its value is hidden, in whatever form the Secret got there
 */
import type { PatchRequest } from '../client/client.ts';
import type { Definition } from '../controller/definition.ts';
import { dependentsIn } from '../dependents/need.ts';
import { childOf, type Path } from '../fields/path.ts';
import { isSecret } from '../kinds/secret.ts';
import { managedByLabel, managerName, ownerAnnotation } from '../kinds/stored-names.ts';
import type { Dependent } from '../workflow/declared.ts';

/** What an operator's declarations say about where the values of Secrets can go. */
export class SecretFlow {
  /** By field manager. */
  readonly #dependents = new Map<string, Dependent>();
  /** Each as `<Kind> <field>`. */
  readonly #statusFields = new Set<string>();

  constructor(operator: string, definitions: Definition[]) {
    for (const { name, kind, dependents, statusRules } of definitions) {
      const passingOn = new Set<string>();
      // A dependent comes after all that it needs.
      for (const dependent of dependents) {
        const { id, after, demands, showInPlan } = dependent;
        const readsOne = isSecret(kind) || demands.some((demand) => isSecret(demand.kind));
        if (showInPlan === true || !(readsOne || after.some((need) => passingOn.has(need)))) continue;
        passingOn.add(id);
        this.#dependents.set(managerName(operator, name, id), dependent);
      }
      for (const { needs, fields } of statusRules)
        if (dependentsIn(needs).some((need) => passingOn.has(need)))
          for (const field of Object.keys(fields)) this.#statusFields.add(`${kind.kind} ${field}`);
    }
  }

  /** `text` is the path as the plan prints it. */
  reaches(kind: string, path: Path, text: string, writers: PatchRequest[]): boolean {
    if (path[0] === 'status' && this.#statusFields.has(`${kind} ${path[1]}`)) return true;
    if (path[0] === 'metadata' && isTheRuntimes(path)) return false;
    return writers.some(({ manager }) => {
      // The manager of a patch goes on with the primary's namespace and name.
      const dependent = this.#dependents.get(manager.split('/', 3).join('/'));
      return dependent && !(typeof dependent.showInPlan === 'function' && dependent.showInPlan(text));
    });
  }
}

function isTheRuntimes([, field, key]: Path): boolean {
  return (field !== 'labels' && field !== 'annotations') || key === managedByLabel || key === ownerAnnotation;
}

/** Returns the requests that have set a field of `object`, or something that holds it. */
export function writersOf(object: object, path: Path, requests: PatchRequest[]): PatchRequest[] {
  return requests.filter(({ type, body }) =>
    type === 'json'
      ? (body as { op: string; path: string }[]).some(
          (step) => step.op !== 'test' && step.path.split('/')[1] === path[0],
        )
      : has(body, object, path),
  );
}

/** An entry of a list may stand elsewhere in the request, so any entry counts that does not have another name. */
function has(body: unknown, stored: unknown, [element, ...rest]: Path): boolean {
  if (element === undefined || body === undefined) return body !== undefined;
  const inner = childOf(stored, element);
  if (!Array.isArray(body)) return has(childOf(body, element), inner, rest);
  return body.some(
    (entry) =>
      [undefined, childOf(inner, 'name')].includes(childOf(entry, 'name')) && has(entry, inner, rest),
  );
}
