import { ApiError } from '@/lib/contract/errors';
import { standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import { insteadOf, tell } from './client';
import { anonymously, type Operation } from './context';

/** Without a token, a backend that is up refuses /me in JSON. */
export const checkHealth: Operation<'GET /health'> = async (context) => {
  const explain = (status: number) => (status === 401 ? new ApiError('unauthenticated', 'Please log in') : undefined);
  await tell(anonymously(context), 'GET /me', { explain }).catch(insteadOf(['unauthenticated', 'rate_limited'], null));
  return { data: { status: 'ok' } };
};

export const getCapabilities: Operation<'GET /capabilities'> = async ({ options }) => ({
  data: { features: options.business.name ? ['business'] : [], sends_mail: true },
});

export const getBusiness: Operation<'GET /business'> = async ({ options }) => {
  const { name, phone = null, email = null } = options.business;
  if (!name) throw new ApiError('not_found', 'The business has no name yet');
  const contact = { name, phone, email };
  return { data: { ...contact, privacy_notice: { version: 1, ...standardPrivacyNotice(contact) } } };
};
