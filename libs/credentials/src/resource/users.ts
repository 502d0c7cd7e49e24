/** Which accounts and data a resource asks for, with the names that it leaves out filled in. */
import { reject, type Pass, type Salvaged } from '@windlass/runtime';
import type { Naming, Options } from '../options.ts';
import { derivedName, ownerOf } from './names.ts';
import type { AccountResource, AccountSpec, AnyPass } from './spec.ts';
import { statusOf, type RotationStatus } from './status.ts';

/** A name that the spec chooses, or that is derived. */
export interface Named {
  name: string;
  /** What decides the name, such as `spec.userName`. */
  field: string;
  isDerived: boolean;
  /** What status says. Tenants can write status, so it gives no right to anything. */
  recorded: RotationStatus & { name: string | undefined };
}

/** The main user, or one of `spec.users`. */
export interface User extends Named {
  /** Its `name` in `spec.users`. The main user has none. */
  item: string | undefined;
  spec: object;
  secretName: string;
  rotation: AccountSpec['rotation'];
}

type Further = { name: string } & Partial<Pick<AccountSpec, 'rotation'>>;

/** The main user comes first. */
export function usersOf(options: Options, pass: AnyPass): [User, ...User[]] {
  const { account, secretName, hasFurtherUsers } = options;
  const { metadata, spec } = pass.primary;
  const { rotation = { overlap: '10m' }, users = [] } = spec as Salvaged<AccountResource>['spec'] & {
    users?: Further[];
  };
  const owner = ownerOf(pass);
  const status = statusOf(pass);
  const main = {
    ...named(options, account, 'spec', spec, status, derivedName(owner, account)),
    ...{ item: undefined, spec, rotation, secretName: spec.secretName ?? secretName(metadata.name) },
  };
  const further = (hasFurtherUsers ? users : []).map((each, index): User => {
    // No resource's name has a slash, so this is no other resource's. Long names are cut at the end, so ours is first.
    const derived = derivedName({ ...owner, name: `${each.name}/${owner.name}` }, account);
    const recorded = status.users?.find(({ name }) => name === each.name) ?? {};
    return {
      ...named(options, account, `spec.users[${index}]`, each, recorded, derived),
      item: each.name,
      spec: each,
      secretName: secretName(`${metadata.name}-${each.name}`),
      rotation: each.rotation ?? rotation,
    };
  });
  return [main, ...further];
}

export function dataOf(options: Options, naming: Naming, pass: AnyPass): Named {
  return named(
    options,
    naming,
    'spec',
    pass.primary.spec,
    statusOf(pass),
    derivedName(ownerOf(pass), naming),
  );
}

function named(
  { account }: Options,
  { field }: Naming,
  path: string,
  spec: object,
  status: object,
  derived: string,
): Named {
  const textIn = (object: object): string | undefined =>
    (object as Record<string, string | undefined>)[field];
  const name = (account.allowed && textIn(spec)) ?? derived;
  return {
    name,
    field: account.allowed ? `${path}.${field}` : 'metadata.name',
    isDerived: name === derived,
    recorded: { ...status, name: textIn(status) },
  };
}

/** Rejects with `InvalidSpec` if a name is not allowed, or if two users would share an account or a Secret. */
export function assertAllowed({ account }: Options, pass: Pass<AccountResource>, users: User[]): void {
  for (const user of users) {
    const { name, field, isDerived, secretName } = user;
    if (!isDerived) account.allowed?.(pass).assertAllows(field, name, pass.primary.metadata.namespace);
    if (users.find((other) => other.name.toLowerCase() === name.toLowerCase()) !== user)
      reject('InvalidSpec', `${field}: another user of this resource is ${name} too`);
    if (users.find((other) => other.secretName === secretName) !== user)
      reject(
        'InvalidSpec',
        `${field.replace(/\w+$/, 'name')}: its Secret would be that of spec.secretName. Choose another`,
      );
  }
}

/** A spec that is refused moves no user to another account, and gives no account or Secret to two. */
export function asRecorded([main, ...further]: [User, ...User[]]): [User, ...User[]] {
  const all = [main, ...further.map((user) => ({ ...user, name: user.recorded.name ?? user.name }))];
  const isAlike = (one: User, other: User): boolean =>
    one.name.toLowerCase() === other.name.toLowerCase() || one.secretName === other.secretName;
  // Of two that are alike, the one that has had the account keeps it.
  const ranked = all.toSorted(
    (a, b) => Number(!a.recorded.name && a !== main) - Number(!b.recorded.name && b !== main),
  );
  return [main, ...all.slice(1).filter((user) => ranked.find((other) => isAlike(user, other)) === user)];
}
