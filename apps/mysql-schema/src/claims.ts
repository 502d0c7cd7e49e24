import { ownerOf } from '@windlass/credentials';
import { reject, type Pass, type Salvaged } from '@windlass/runtime';
import { claimsSchema, type MySQLSchema } from './resource.ts';
import { database } from './server.ts';
import { isError } from './session.ts';

/** A pass that may be cleaning up, and so cannot count on the spec. */
export type AnyPass = Pass<Salvaged<MySQLSchema>>;

/** A schema or user on the server, which need not exist. */
export interface Subject {
  kind: 'schema' | 'user';
  name: string;
}

/**
 * Whose a subject is. DDL is not transactional, so a claim is `pending` around the statement that creates or
 * drops its subject. If the operator dies there, somebody else can take the name: what a pending claim finds
 * is ours only if it bears our mark.
 */
export interface Claim {
  state: 'none' | 'foreign' | 'pending' | 'active';
  /** For a user: which of its hashes belong to which passwords. */
  seals: string[];
}

/** A subject, its claim, and whether it exists. */
export interface Standing extends Subject {
  claim: Claim;
  /** `marked` is as the operator has it when it is created, and before it is dropped. */
  found: 'nothing' | 'marked' | 'unmarked';
}

const table = `${claimsSchema}.claims`;

// Names compare without case, because some servers take `Shop` and `shop` for one schema.
const definition = `CREATE TABLE IF NOT EXISTS ${table} (
  kind  ENUM('schema', 'user') NOT NULL,
  name  VARCHAR(64) NOT NULL,
  owner VARCHAR(400) NOT NULL COMMENT 'installation/namespace/name',
  state ENUM('pending', 'active') NOT NULL DEFAULT 'active',
  seals VARCHAR(255) NOT NULL DEFAULT '',
  PRIMARY KEY (kind, name)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci`;

interface Row {
  name: string;
  owner: string;
  state: 'pending' | 'active';
  seals: string;
}

export async function findClaim(pass: AnyPass, { kind, name }: Subject): Promise<Claim> {
  const { query } = database(pass);
  const select = (): Promise<Row[]> =>
    query(`SELECT name, owner, state, seals FROM ${table} WHERE kind = ? AND name = ?`, [kind, name]);
  const [row] = await select().catch(async (error: unknown) => {
    if (!isError(error, 'missing')) throw error;
    await query(`CREATE DATABASE IF NOT EXISTS ${claimsSchema}`);
    await query(definition);
    return select();
  });
  if (!row) return { state: 'none', seals: [] };
  // Where `Shop` and `shop` are two schemas, a claim on one must not give its owner the other.
  const ours = row.owner === ownerText(pass) && row.name === name;
  return ours ? { state: row.state, seals: row.seals.split(' ') } : { state: 'foreign', seals: [] };
}

/** Gives `undefined` unless the claim is ours, so that cleanup never sees anybody else's. */
export function ifClaimed<S extends Standing>(standing: S): S | undefined {
  return ['pending', 'active'].includes(standing.claim.state) ? standing : undefined;
}

/** Whether the subject may be changed or dropped. */
export function isOurs({ claim, found }: Standing): boolean {
  return claim.state === 'active' || (claim.state === 'pending' && found === 'marked');
}

/** Rejects with `Conflict` unless the subject is ours or free. */
export function assertAvailable(standing: Standing): void {
  if (standing.claim.state === 'foreign') conflict(standing, 'belongs to another resource');
  if (standing.found !== 'nothing' && !isOurs(standing)) conflict(standing, 'was made by somebody else');
}

/** Makes the subject exist and be ours. `create` must fail if it exists. */
export async function acquire(
  pass: AnyPass,
  standing: Standing,
  create: () => Promise<unknown>,
): Promise<void> {
  const { kind, name, claim, found } = standing;
  assertAvailable(standing);
  if (claim.state === 'none') {
    const insert = `INSERT INTO ${table} (kind, name, owner, state) VALUES (?, ?, ?, 'pending')`;
    await database(pass)
      .query(insert, [kind, name, ownerText(pass)])
      .catch((error: unknown) => {
        if (isError(error, 'duplicateKey')) conflict(standing, 'belongs to another resource');
        throw error;
      });
  }
  if (found === 'nothing') await create();
  if (claim.state !== 'active') await change(pass, standing, `UPDATE ${table} SET state = 'active'`);
}

/** The reverse of `acquire`, for a subject that is ours and marked. */
export async function dispose(pass: AnyPass, subject: Subject, drop: () => Promise<unknown>): Promise<void> {
  await change(pass, subject, `UPDATE ${table} SET state = 'pending'`);
  await drop();
  await release(pass, subject);
}

export function recordSeals(pass: AnyPass, user: Subject, seals: string[]): Promise<void> {
  return change(pass, user, `UPDATE ${table} SET seals = ?`, seals.join(' '));
}

export function release(pass: AnyPass, subject: Subject): Promise<void> {
  return change(pass, subject, `DELETE FROM ${table}`);
}

/** It does not name the holder, which is no business of another namespace. */
export function conflict({ kind, name }: Subject, problem: string): never {
  const field = kind === 'schema' ? 'spec.schemaName' : 'metadata.name';
  const advice = `Ask the server's administrator to hand it over, or start again with another ${field}`;
  return reject('Conflict', `The ${kind} ${name} ${problem}. ${advice}`);
}

async function change(
  pass: AnyPass,
  { kind, name }: Subject,
  statement: string,
  ...values: string[]
): Promise<void> {
  const where = 'WHERE kind = ? AND name = ? AND owner = ?';
  await database(pass).query(`${statement} ${where}`, [...values, kind, name, ownerText(pass)]);
}

function ownerText(pass: AnyPass): string {
  const { installation, namespace, name } = ownerOf(pass);
  return `${installation}/${namespace}/${name}`;
}
