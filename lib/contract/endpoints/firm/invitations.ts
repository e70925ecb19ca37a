import type { EndpointTable } from '../../endpoint';

export const invitationEndpoints = {} as const satisfies EndpointTable;
