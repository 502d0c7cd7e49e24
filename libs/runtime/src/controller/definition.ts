import type { z } from 'zod';
import type { Demand } from '../dependents/dependent.ts';
import type { Salvaged } from '../kinds/custom-resource.ts';
import type { KubeObject, Metadata } from '../kinds/wire.ts';
import type { ControllerFacts } from '../pass/active-pass.ts';
import type { UseService } from '../settings/service.ts';
import type { Declared } from '../workflow/declared.ts';

/** How a controller picks its primaries and paces its passes. Durations are written like `30s`. */
export interface ControllerOptions<P = KubeObject> {
  /** Part of the finalizer and the field managers, so it must never change. Default: the kind in lower case. */
  name?: string;
  /** Picks primaries without fetching their bodies. One that drops out has its patches released. Default: all. */
  select?: (metadata: Metadata, use: UseService) => boolean;
  /**
   * Each name that this returns has `--concurrency` workers of its own, so that primaries which wait for one server
   * hold up none of another. Return only a few names, which tenants cannot invent. Default: all are in one group.
   */
  workerGroup?: (primary: Salvaged<P>, use: UseService) => string;
  /** Wait for a missing API or right without making the operator unready. Default `false`. */
  optional?: boolean;
  /** Default: `true` for a `customResource`, where only one controller may. Without it, problems are only Events. */
  writesStatus?: boolean;
  /** The least time between the starts of two passes on one object. Default: none. */
  minInterval?: string;
  /** The most time between two passes on one object. Default: none. */
  maxInterval?: string;
  /** Delete owned objects one after another, last first, with a finalizer. Default `false`: Kubernetes collects them. */
  orderedDeletion?: boolean;
  /**
   * Promises that all its steps and external dependents make every change through `access` or `pass.effect`, so a plan
   * can run them. One with its own `plan` callback keeps that. Default: a plan stops at each that has no `plan`.
   */
  plan?: true;
}

/** All that running a controller takes: its workflow, and what follows from that. */
export interface Definition extends ControllerFacts, Declared {
  options: ControllerOptions;
  demands: Demand[];
  /** Fields that the runtime itself keeps in the primary's status, which its CRD must have. */
  statusFields: z.ZodRawShape;
}
