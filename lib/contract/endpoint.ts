import type { z } from 'zod';
import { type Role, roles } from '../domain/roles';
import { done } from './answers';
import { idParam } from './inputs';

/** An answer that is a file to save or show, not JSON. */
export interface FileAnswer {
  mediaType: string;
}

export interface Endpoint {
  summary: string;
  /** Who may call it at all. Rights on a single case or user are the backend's to check. */
  access: 'public' | readonly Role[];
  /** Set when a backend need not have this call. One that has it lists this name in `GET /capabilities`. */
  feature?: string;
  params?: z.ZodObject;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body is multipart, with one field named `file`. */
  upload?: true;
  /** It takes a turn in the pool, as every file may, and is called off when its caller leaves. */
  isSlow?: true;
  answer: z.ZodType | FileAnswer;
}

/** A write must say what becomes of it when it comes twice, and when its sender looked at an old copy. */
export interface Write extends Endpoint {
  /**
   * With the same `Idempotency-Key`. `once`: the repeat changes nothing and gets the same answer.
   * `secret`: the answer holds one, which is not kept, so the call runs anew. `reads`: it changes nothing anyway.
   */
  repeat: 'once' | 'secret' | 'reads';
  /**
   * `version`: it takes the version that its sender saw, and overwrites nothing newer.
   * `guarded`: it names what it acts on, and leaves alone what has moved on since.
   * `adds`: it overwrites nothing. `own`: it concerns the caller's own login or device, where the last word is right.
   */
  stale: 'version' | 'guarded' | 'adds' | 'own';
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Keyed by method and path, so the browser can make a typed call without loading the table. */
export type EndpointTable = Record<`GET /${string}`, Endpoint> & Record<`${Exclude<Method, 'GET'>} /${string}`, Write>;

export const pdfFile = { mediaType: 'application/pdf' };

export const staff = roles;

export const edits = { repeat: 'once', stale: 'version' } as const;
export const guarded = { repeat: 'once', stale: 'guarded' } as const;
export const adds = { repeat: 'once', stale: 'adds' } as const;
export const changesOwn = { repeat: 'once', stale: 'own' } as const;
export const givesSecret = { repeat: 'secret', stale: 'own' } as const;

/** What most changes to a case have in common. */
export const changesCase = { ...edits, access: staff, params: idParam, answer: done } as const;

export const countsOnce = (endpoint: Endpoint | Write) => 'repeat' in endpoint && endpoint.repeat === 'once';

export const onlyReads = (endpoint: Endpoint | Write) => !('repeat' in endpoint) || endpoint.repeat === 'reads';

export function answersWithFile(answer: Endpoint['answer']): answer is FileAnswer {
  return 'mediaType' in answer;
}

export const mayBeCalledOff = ({ isSlow, answer }: Endpoint) => isSlow || answersWithFile(answer);

export function mayCall({ access }: Endpoint, role: Role | undefined): boolean {
  return access === 'public' || (role !== undefined && access.includes(role));
}
