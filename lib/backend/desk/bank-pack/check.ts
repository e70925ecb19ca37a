import type { Obstacle } from '@/lib/domain/bank-pack';
import { openCase } from '../../cases/core/access';
import type { Operation } from '../../platform/context';
import { askerOf, inTurn } from '../../platform/pool/turns';
import { choicesFor, chosenFiles, refuseWrongPasswords } from './choices';
import { obstacleTo } from './prepare';

/** Takes a turn for each document, since it keeps nothing of one. */
export const checkPack: Operation<'POST /loans/{id}/bank-pack/check'> = async (context, { params, body }) => {
  await openCase(context.db, context.caller, params.id);
  const chosen = await chosenFiles(context, params.id, body);
  const choicesOf = choicesFor(context, body);
  const obstacles: Record<string, Obstacle> = {};
  for (const file of chosen) {
    const obstacle = await inTurn('pdfPage', askerOf(context), async () =>
      obstacleTo(context, file, await choicesOf(file)),
    );
    if (obstacle) obstacles[file.id] = obstacle;
  }
  refuseWrongPasswords(
    chosen.filter(({ id }) => obstacles[id] === 'locked'),
    body,
  );
  return { data: obstacles };
};
