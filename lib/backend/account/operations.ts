import { searchTrail } from '../trail/search';
import { forgotPassword } from './forgot-password';
import { logIn, logOut } from './log-in';
import { getMe } from './me';
import { resetPassword } from './reset-password';

export const accountOperations = {
  'POST /login': logIn,
  'POST /logout': logOut,
  'GET /me': getMe,
  'POST /password/email': forgotPassword,
  'POST /password/reset': resetPassword,
  'GET /access-trail': searchTrail,
};
