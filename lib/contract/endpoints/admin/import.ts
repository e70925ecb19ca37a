import type { EndpointTable } from '../../endpoint';

export const importEndpoints = {} as const satisfies EndpointTable;
