import { z } from 'zod';
import { parseOfficePhone } from '../../../domain/phone';
import { done } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { email, newPassword, requiredName, ruled, token } from '../../inputs';
import { loggedIn } from './account';

export const setUpEndpoints = {
  'GET /setup': {
    summary: 'Check a set-up link',
    access: 'public',
    feature: 'setup',
    query: z.object({ token }),
    answer: done,
  },
  'POST /setup': {
    repeat: 'secret',
    stale: 'guarded',
    summary: 'Name the business, create its first master and log them in. Works once',
    access: 'public',
    feature: 'setup',
    body: z.object({
      token,
      business_name: requiredName('Business name required'),
      business_phone: ruled(parseOfficePhone, 'Phone number required'),
      business_email: email('Email required'),
      name: requiredName('Name required'),
      email: email('Email required'),
      password: newPassword('Password required'),
    }),
    answer: loggedIn,
  },
} as const satisfies EndpointTable;
