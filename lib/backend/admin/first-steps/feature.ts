import type { Feature } from '../../platform/context';

export const firstSteps = {} satisfies Feature;
