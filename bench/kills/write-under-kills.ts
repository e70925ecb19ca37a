import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Client } from '../client';
import { type Killable, openLine } from './line';
import { caseWriter, type WrittenCase } from './write-case';

const WRITERS = 4;
const LONGEST_WORK_MS = 1500;

interface KillPlan {
  kills: number;
  seed: number;
  onRestart?(kills: number): void;
}

/** Counted from the first write that a start acknowledges. */
const momentOf = (seed: number, kill: number) =>
  createHash('sha256').update(`${seed} ${kill}`).digest().readUInt32BE() % LONGEST_WORK_MS;

/** Keeps several writers busy through all the kills, and lets each finish its case. Any refusal ends the run. */
export async function writeUnderKills(portal: Killable, master: Client, { kills, seed, onRestart }: KillPlan) {
  const line = openLine(portal);
  const writeCase = await caseWriter(line, master);
  const cases: WrittenCase[] = [];
  let turn = 0;
  let isOver = false;

  async function keepWriting() {
    while (!isOver) cases.push(await writeCase(turn++));
  }

  const writers = Promise.all(Array.from({ length: WRITERS }, keepWriting));
  try {
    for (let kill = 1; kill <= kills; kill++) {
      await Promise.race([writers, line.nextAcknowledgement().then(() => pause(momentOf(seed, kill)))]);
      await line.killAndRestart();
      onRestart?.(kill);
    }
  } finally {
    isOver = true;
  }
  await writers;
  return { cases, ...line.counts };
}
