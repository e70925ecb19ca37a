import type { Feature } from '../../platform/context';

export const encryption = {} satisfies Feature;
