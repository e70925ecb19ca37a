'use client';

import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { newPassword, newPasswordHint, required } from '@/components/forms/rules';
import { leaveFor, toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { buttonClass } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { OpenedInvitation } from '@/lib/contract/endpoints/firm/invitations';
import { isApiError } from '@/lib/contract/errors';
import { parseEmail } from '@/lib/domain/email';
import { formatPhone } from '@/lib/domain/phone';
import { roleLabels } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import { Entrance } from '../account/entrance';
import { endLogin } from '../account/sign-out-button';
import { PhoneField, phoneRule } from '../team/phone-field';

export function DeadInvitation({ reason }: { reason?: string }) {
  return (
    <Entrance
      title="This invitation does not work"
      description={reason ?? 'The link is incomplete. Please open it from the message again, or ask for a new one.'}
    >
      <a href={paths.login} className={buttonClass()}>
        Go to login
      </a>
    </Entrance>
  );
}

interface JoinFormProps {
  token: string;
  invitation: OpenedInvitation;
  /** Whoever is logged in on this device, who may be the sender. */
  loggedInName?: string;
}

export function JoinForm({ token, invitation, loggedInName }: JoinFormProps) {
  const { name, email, phone, role, branch, sender_name, business_name } = invitation;
  const [refusal, setRefusal] = useState<string>();
  const form = useForm({
    initial: { name, email: email ?? '', phone: formatPhone(phone ?? ''), password: '' },
    rules: () => ({
      name: required('Name required'),
      email: required('Email required', parseEmail),
      phone: phoneRule,
      password: newPassword('Password required'),
    }),
    async submit(entries) {
      if (loggedInName) await endLogin();
      await api('POST /join', { body: { ...entries, token } }).catch(async (error) => {
        // The answer to this try or an earlier one may have been lost. The new password then works already.
        const mayHaveJoined = isApiError(error) && (error.status >= 500 || error.code === 'link_expired');
        if (!mayHaveJoined) throw error;
        const login = { email: entries.email, password: entries.password };
        await api('POST /login', { body: login }).catch(() => Promise.reject(error));
      });
      await leaveFor(paths.dashboard);
    },
    onFailure: (error) => (isApiError(error, 'link_expired') ? setRefusal(error.message) : toastUnlessAtField(error)),
  });
  if (refusal) return <DeadInvitation reason={refusal} />;

  return (
    <Entrance
      title={
        <>
          Join <span translate="no">{business_name}</span>
        </>
      }
      description={`${sender_name} invites you as ${roleLabels[role]} in ${branch.name}.`}
    >
      {loggedInName && (
        <Banner tone="blue">
          <span translate="no">{loggedInName}</span> is logged in on this device, and will be signed out.
        </Banner>
      )}
      <Form form={form} submitLabel="Join">
        <TextField {...form.field('name')} label="Your name" hint="It becomes part of your link." autoComplete="name" />
        <PhoneField {...form.field('phone')} />
        <TextField
          {...form.field('email')}
          {...emailInput}
          label="Email"
          hint="You log in with it."
          readOnly={email !== null}
          autoComplete="username"
        />
        <PasswordField
          {...form.field('password')}
          label="Choose a password"
          hint={newPasswordHint}
          autoComplete="new-password"
        />
      </Form>
    </Entrance>
  );
}
