import { features } from '@/lib/contract/features';
import type { Operation } from '../platform/context';
import { getBusiness } from './business';
import { checkHealth } from './health';
import { checkSetupLink, setUp } from './set-up';

const getCapabilities: Operation<'GET /capabilities'> = async ({ mailer }) => ({
  data: { features: [...features], sends_mail: mailer.delivers },
});

export const serviceOperations = {
  'GET /health': checkHealth,
  'GET /capabilities': getCapabilities,
  'GET /business': getBusiness,
  'GET /setup': checkSetupLink,
  'POST /setup': setUp,
};
