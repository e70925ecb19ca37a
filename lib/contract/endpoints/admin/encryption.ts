import type { EndpointTable } from '../../endpoint';

export const encryptionEndpoints = {} as const satisfies EndpointTable;
