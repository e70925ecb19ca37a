import type { ProblemCode } from './problems';

/** Why an input was refused. It is a code, so that each reader gets it in their own language. */
export interface Problem {
  code: ProblemCode;
  values?: Record<string, string | number>;
}

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export function accept<Value>(value: Value): Parsed<Value> {
  return { ok: true, value };
}

export function refuse(code: ProblemCode, values?: Problem['values']): Parsed<never> {
  return { ok: false, problem: values ? { code, values } : { code } };
}
