import { ApiError } from '@/lib/contract/errors';

/** Word for word what a malformed token gets, so that no answer tells whether a link ever worked. */
export const deadLink = () => new ApiError('not_found', 'Not found');
