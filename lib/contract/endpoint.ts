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

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Keyed by method and path, so the browser can make a typed call without loading the table. */
export type EndpointTable = Record<`${Method} /${string}`, Endpoint>;

export const staff = roles;

/** What most changes to a case have in common. */
export const changesCase = { access: staff, params: idParam, answer: done } as const;

export function answersWithFile(answer: Endpoint['answer']): answer is FileAnswer {
  return 'mediaType' in answer;
}

export const mayBeCalledOff = ({ isSlow, answer }: Endpoint) => isSlow || answersWithFile(answer);

export function mayCall({ access }: Endpoint, role: Role | undefined): boolean {
  return access === 'public' || (role !== undefined && access.includes(role));
}
