'use client';

import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { BackLink } from '@/components/ui/back-link';
import { Page, PageHeader } from '@/components/ui/page';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { paths, prospectPath } from '@/lib/domain/routes';
import { ProspectForm, useProspectForm } from './prospect-form';

export function NewProspect() {
  const router = useRouter();
  const [isLeaving, leave] = useTransition();
  const form = useProspectForm({
    async save(body) {
      // Another tap while the next page is on its way would save them twice.
      if (isLeaving) return;
      const { data } = await api('POST /prospects', { body });
      toast.success('Prospect saved');
      leave(() => router.replace(prospectPath(data.id)));
    },
  });
  useLeaveWarning(form.touched.length > 0 && !isLeaving);
  return (
    <Page>
      <div className="flex items-center">
        <BackLink href={paths.prospects} />
        <PageHeader title="New prospect" />
      </div>
      <ProspectForm form={{ ...form, busy: form.busy || isLeaving }} isNew />
    </Page>
  );
}
