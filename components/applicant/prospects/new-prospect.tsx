'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { LeaveGuard } from '@/components/forms/leave-guard';
import { whenHistorySettles } from '@/components/ui/back-button-layers';
import { BackLink } from '@/components/ui/back-link';
import { Page, PageHeader } from '@/components/ui/page';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { paths, prospectPath } from '@/lib/domain/routes';
import { ProspectForm, useProspectForm } from './prospect-form';

export function NewProspect() {
  const router = useRouter();
  const [savedId, setSavedId] = useState<number>();
  const isLeaving = savedId !== undefined;
  const form = useProspectForm({
    async save(body) {
      // Another tap while the next page is on its way would save them twice.
      if (isLeaving) return;
      const { data } = await api('POST /prospects', { body });
      toast.success('Prospect saved');
      setSavedId(data.id);
    },
  });
  useEffect(() => {
    if (savedId) whenHistorySettles(() => router.replace(prospectPath(savedId)));
  }, [savedId, router]);
  return (
    <Page>
      <div className="flex items-center">
        <BackLink href={paths.prospects} />
        <PageHeader title="New prospect" />
      </div>
      <ProspectForm form={{ ...form, busy: form.busy || isLeaving }} isNew />
      {!isLeaving && <LeaveGuard form={form} />}
    </Page>
  );
}
