import type { Feature } from '../../platform/context';

export const invitations = {} satisfies Feature;
