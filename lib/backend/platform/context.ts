import type { Logger } from 'pino';
import type { Answer } from '@/lib/contract/calls';
import type { Input } from '@/lib/contract/read-request';
import type { EndpointKey, endpoints } from '@/lib/contract/table';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import type { Viewer } from '@/lib/domain/case-rights';
import type { Database, Db, Tables } from './database/database';
import type { Vault } from './encryption/vault';
import type { FileStore } from './files/file-store';
import type { Mailer } from './mail/mailer';
import type { Attempt } from './repeats/attempt';
import type { Task } from './tasks/task';

/** A feature adds its own. */
export interface Settings {
  appUrl: string;
  timeZone: string;
  rateLimits: boolean;
  fontsDir: string;
  hasBucket: boolean;
}

export interface Services extends Database {
  /** The bytes as they are stored. A document is read and added through `cases/documents/contents.ts`. */
  files: FileStore;
  vault: Vault;
  mailer: Mailer;
  settings: Settings;
  /** All of them, lowest area first. Through these an area calls on those above it without knowing them. */
  features: readonly Feature[];
  log: Logger;
  /** Milliseconds since 1970, as every instant is stored. */
  now(): number;
}

export interface Caller extends Viewer {
  loginId: number;
}

export interface Context extends Services {
  request: Request;
  caller: Caller | undefined;
  attempt?: Attempt;
}

export interface StaffContext extends Context {
  caller: Caller;
}

export type ContextFor<Key extends EndpointKey> = (typeof endpoints)[Key]['access'] extends 'public'
  ? Context
  : StaffContext;

/** Runs once the caller's role and the input have passed the contract. Rights on a single record are its own job. */
export type Operation<Key extends EndpointKey> = (context: ContextFor<Key>, input: Input<Key>) => Promise<Answer<Key>>;

export const done = { data: null };

export function today({ now, settings }: Services): CalendarDate {
  return businessDay(now(), settings.timeZone);
}

export function toInstant(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

export type Operations = { [Key in EndpointKey]: Operation<Key> };

/** All that a folder brings to the backend. Each area adds to this what it lets a feature declare. */
export interface Feature {
  operations?: Partial<Operations>;
  tasks?: Task[];
  /** Its tables that hold nothing of any customer. Every other needs a holding. */
  impersonal?: (keyof Tables)[];
  /** Adds its rows to the demo, whose team and cases are there by then. */
  seedDemo?(tx: Db, now: number): Promise<void>;
}
