'use client';

import { useLayoutEffect, useState } from 'react';
import { storedInTab } from '@/lib/client/stored';
import type { Invitation } from '../answers/invitation';
import { ApplicantPage, type ApplicantPageProps } from '../frame/applicant-page';
import { ApplicationForm } from './application-form';

const LANGUAGE_KEY = 'client:language';

/** The form as staff fill it in. A client's language lasts through a reload, and not to the next client. */
export function ClientForm({
  frame,
  invitation,
}: {
  frame: Omit<ApplicantPageProps, 'children'>;
  invitation: Invitation;
}) {
  const [client, setClient] = useState(0);
  useLayoutEffect(() => {
    if (!history.state?.applicationPlace) storedInTab.remove(LANGUAGE_KEY);
  }, []);

  function takeNextClient() {
    storedInTab.remove(LANGUAGE_KEY);
    setClient(client + 1);
  }

  return (
    <ApplicantPage key={client} {...frame} languageKey={LANGUAGE_KEY}>
      <ApplicationForm
        invitation={{ ...invitation, prospect: client ? undefined : invitation.prospect, forClient: true }}
        onAnother={takeNextClient}
      />
    </ApplicantPage>
  );
}
