import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { apiUrl, queryByPost } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import type { CaseFile } from '@/lib/client/upload-queue';
import type { Answer } from '@/lib/contract/calls';
import type { Obstacle } from '@/lib/domain/bank-pack';
import { documentIdOf } from '@/lib/domain/documents';

export interface PackChoices {
  bank: string;
  /** By document id. */
  passwords: Record<string, string>;
}

/** By document id. Null for one that was found sound. */
type Findings = Record<string, Obstacle | null>;

export const idsOf = (files: CaseFile[]) => files.map(documentIdOf).join() || 'none';

/** What can be said without asking the backend. */
function evidentObstacle(file: CaseFile, { passwords }: PackChoices): Obstacle | undefined {
  if (file.kind === 'word') return 'word';
  return file.locked && !passwords[documentIdOf(file)] ? 'locked' : undefined;
}

function obstacleIn(findings: Findings, file: CaseFile, choices: PackChoices): Obstacle | undefined {
  const id = documentIdOf(file);
  const found = findings[id] ?? undefined;
  return evidentObstacle(file, choices) ?? (found === 'locked' && choices.passwords[id] ? undefined : found);
}

/** Finds out what would keep each document from the pack. It begins with `likely` while the sheet is being read. */
export function usePackCheck(id: number, likely: CaseFile[], signal: AbortSignal) {
  const [findings, setFindings] = useState<Findings>({});
  const [isChecking, setIsChecking] = useState(true);
  const latest = useRef(Promise.resolve<Findings>({}));

  async function extend(known: Findings, files: CaseFile[], choices: PackChoices): Promise<Findings> {
    const open = files.filter((file) => {
      const found = known[documentIdOf(file)];
      const dependsOnChoices = choices.passwords[documentIdOf(file)] || (choices.bank && file.type === 'id_card');
      return !evidentObstacle(file, choices) && (found === undefined || found === 'slow' || dependsOnChoices);
    });
    if (open.length === 0) return known;
    const url = apiUrl('POST /loans/{id}/bank-pack/check', { params: { id } });
    const body = { ...choices, files: idsOf(open) };
    const { data } = await queryByPost<Answer<'POST /loans/{id}/bank-pack/check'>>(url, body, timings.packWait, signal);
    return { ...known, ...Object.fromEntries(open.map(documentIdOf).map((file) => [file, data[file] ?? null])) };
  }

  /** Resolves to the obstacle of each file. */
  async function check(files: CaseFile[], choices: PackChoices) {
    const earlier = latest.current;
    const checking = earlier.then((known) => extend(known, files, choices));
    latest.current = checking.catch(() => earlier);
    const found = await checking;
    setFindings(found);
    return (file: CaseFile) => obstacleIn(found, file, choices);
  }

  // If this one fails, the download checks again, and says why it cannot.
  const checkAhead = useEffectEvent(() => check(likely, { bank: '', passwords: {} }).catch(() => {}));
  useEffect(() => void checkAhead().then(() => setIsChecking(false)), []);

  return {
    isChecking,
    check,
    obstacleTo: (file: CaseFile, choices: PackChoices) => obstacleIn(findings, file, choices),
  };
}
