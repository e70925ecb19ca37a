import type { EndpointTable } from '../../endpoint';

export const firstStepEndpoints = {} as const satisfies EndpointTable;
