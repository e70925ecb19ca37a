import type { Feature } from '../../platform/context';
import { listDevices, signOutDevice, signOutOtherDevices } from './devices';
import { forgotPassword, resetMail } from './forgot-password';
import { logIn, logOut } from './log-in';
import { getMe } from './me';
import { checkResetLink, resetPassword } from './reset-password';

export const account = {
  operations: {
    'POST /login': logIn,
    'POST /logout': logOut,
    'GET /me': getMe,
    'POST /password/email': forgotPassword,
    'GET /password/reset': checkResetLink,
    'POST /password/reset': resetPassword,
    'GET /devices': listDevices,
    'DELETE /devices': signOutOtherDevices,
    'DELETE /devices/{id}': signOutDevice,
  },
  tasks: [resetMail],
} satisfies Feature;
