/** Lets the compiler check the paths in what a validating hook returns. */
import type { KubeObject } from '../kinds/wire.ts';

/** The problems `Found`, in which a path that objects of type `O` do not have cannot be given a value. A kind without a type takes any path. */
export type WithKnownPaths<O, Found> = {
  [Path in keyof Found]: Path extends string
    ? true extends (
        string extends Path ? true : keyof O extends keyof KubeObject ? true : Has<O, Dotted<Path>>
      )
      ? string | false | undefined
      : Record<`There is no field ${Path}. Correct the path`, never>
    : unknown;
};

/** Writes `ports[0].name` as `ports.0.name`. */
type Dotted<Path extends string> = Path extends `${infer Start}[${infer Index}]${infer Rest}`
  ? `${Start}.${Index}${Dotted<Rest>}`
  : Path;

/** A path that is computed at run time, or that goes into a map, can be anything. */
type Has<T, Path extends string> = [T] extends [never]
  ? false
  : string extends Path | keyof T
    ? true
    : unknown extends T
      ? true
      : Path extends `${infer Step}.${infer Rest}`
        ? Has<Child<T, Step>, Rest>
        : [Child<T, Path>] extends [never]
          ? false
          : true;

type Child<T, Step> = T extends readonly (infer Item)[]
  ? Item
  : T extends object
    ? Step extends keyof T
      ? Exclude<T[Step], null | undefined>
      : never
    : never;
