import { createBranch } from './branches/create';
import { getBranch, listBranches } from './branches/read';
import { updateBranch } from './branches/update';
import { createUser } from './users/create';
import { getUser, listAgents, listAssignees, listUsers } from './users/read';
import { updateUser } from './users/update';

export const teamOperations = {
  'GET /branches': listBranches,
  'GET /branches/{id}': getBranch,
  'POST /branches': createBranch,
  'PUT /branches/{id}': updateBranch,
  'GET /users': listUsers,
  'GET /users/{id}': getUser,
  'POST /users': createUser,
  'PUT /users/{id}': updateUser,
  'GET /assignee': listAssignees,
  'GET /agent': listAgents,
};
