import { done, type Operation } from '../../platform/context';
import { branchName } from './insert';
import { findBranch } from './read';

export const updateBranch: Operation<'PUT /branches/{id}'> = async ({ transact }, { params, body }) => {
  await transact(['team'], async (tx) => {
    const { id, is_processing } = await findBranch(tx, params.id);
    await tx
      .updateTable('branches')
      .set({ ...(await branchName(tx, body.name, id)), is_processing: Number(body.is_processing ?? is_processing) })
      .where('id', '=', id)
      .execute();
  });
  return done;
};
