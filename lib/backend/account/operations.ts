import { searchTrail } from '../trail/search';
import { listDevices, signOutDevice, signOutOtherDevices } from './devices';
import { forgotPassword } from './forgot-password';
import { logIn, logOut } from './log-in';
import { getMe } from './me';
import { resetPassword } from './reset-password';
import {
  confirmEnrolment,
  getSecondFactor,
  renewRecoveryCodes,
  startEnrolment,
  turnOffSecondFactor,
} from './second-factor/own';
import { listEnrolledUsers, resetSecondFactor } from './second-factor/reset';
import { getRequiredRoles, setRequiredRoles } from './second-factor/roles';

export const accountOperations = {
  'POST /login': logIn,
  'POST /logout': logOut,
  'GET /me': getMe,
  'POST /password/email': forgotPassword,
  'POST /password/reset': resetPassword,
  'GET /second-factor': getSecondFactor,
  'POST /second-factor/start': startEnrolment,
  'POST /second-factor/confirm': confirmEnrolment,
  'POST /second-factor/recovery-codes': renewRecoveryCodes,
  'POST /second-factor/turn-off': turnOffSecondFactor,
  'GET /second-factor/roles': getRequiredRoles,
  'PUT /second-factor/roles': setRequiredRoles,
  'GET /second-factor/users': listEnrolledUsers,
  'POST /users/{id}/reset-second-factor': resetSecondFactor,
  'GET /devices': listDevices,
  'DELETE /devices': signOutOtherDevices,
  'DELETE /devices/{id}': signOutDevice,
  'GET /access-trail': searchTrail,
};
