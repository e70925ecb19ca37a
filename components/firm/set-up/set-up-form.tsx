'use client';

import { Form } from '@/components/forms/form';
import { newPassword, required } from '@/components/forms/rules';
import { leaveFor } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PasswordField } from '@/components/ui/password-field';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { parseOfficePhone } from '@/lib/domain/phone';
import { paths } from '@/lib/domain/routes';
import { Entrance } from '../account/entrance';

export function SetupForm({ token }: { token: string }) {
  const form = useForm({
    initial: { business_name: '', business_phone: '', business_email: '', name: '', email: '', password: '' },
    rules: () => ({
      business_name: required('Business name required'),
      business_phone: required('Phone number required', parseOfficePhone),
      business_email: required('Email required', parseEmail),
      name: required('Name required'),
      email: required('Email required', parseEmail),
      password: newPassword('Password required'),
    }),
    async submit(entries) {
      await api('POST /setup', { body: { ...entries, token } });
      await leaveFor(paths.dashboard);
    },
  });

  return (
    <Entrance title="Set up your portal" description="This is asked once. Then you can share your first link.">
      <Form form={form} submitLabel="Create portal">
        <Card title="Your business">
          <div className="flex flex-col gap-4">
            <p className="text-muted text-sm">Applicants see these on the form and in its privacy notice.</p>
            <TextField {...form.field('business_name')} label="Business name" autoComplete="organization" />
            <TextField {...form.field('business_phone')} label="Business phone" type="tel" autoComplete="work tel" />
            <TextField
              {...form.field('business_email')}
              {...emailInput}
              label="Business email"
              autoComplete="work email"
            />
          </div>
        </Card>
        <Card title="Your login">
          <div className="flex flex-col gap-4">
            <TextField
              {...form.field('name')}
              label="Your name"
              hint="It becomes part of your link."
              autoComplete="name"
            />
            <TextField {...form.field('email')} {...emailInput} label="Your email" autoComplete="username" />
            <PasswordField
              {...form.field('password')}
              label="Password"
              hint="At least 8 characters."
              autoComplete="new-password"
            />
          </div>
        </Card>
      </Form>
    </Entrance>
  );
}

export function SetupLinkUsed() {
  return (
    <Entrance
      title="This set-up link does not work"
      description="If the portal is set up already, log in. If not, use the link that the server printed when it last started."
    >
      <a href={paths.login} className={buttonClass()}>
        Go to login
      </a>
    </Entrance>
  );
}
