'use client';

import { useState } from 'react';
import {
  type ProspectProps,
  ProspectScreen,
  type ProspectScreenProps,
} from '@/components/applicant/prospects/prospect-screen';
import { ProspectEstimate } from '@/components/desk/matches/prospect-estimate';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { Download } from '@/components/forms/download';
import { leaveFor } from '@/components/forms/save';
import { usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { api, apiUrl } from '@/lib/client/api';
import { paths } from '@/lib/domain/routes';

function ProspectData({ prospect: { id, name, version, case_id }, reload }: ProspectProps) {
  const [seen, setSeen] = useState<number>();
  if (usePortal().role !== 'master') return null;
  const params = { id };
  return (
    <Card title="Their data">
      <div className="flex flex-wrap gap-2 *:grow">
        <Download
          variant="secondary"
          source={apiUrl('GET /prospects/{id}/export', { params })}
          name={`prospect_${id}.zip`}
          subject="their data"
        >
          Download
        </Download>
        <Button variant="danger" aria-haspopup="dialog" onClick={() => setSeen(version)}>
          Erase
        </Button>
      </div>
      {seen !== undefined && (
        <ConfirmSheet
          title="Erase this prospect?"
          confirmLabel="Erase for good"
          request={() =>
            api('POST /prospects/{id}/erase', { params, query: { version: seen } }).then(() =>
              leaveFor(paths.prospects),
            )
          }
          reload={reload}
          onClose={() => setSeen(undefined)}
        >
          The name, phone, notes and estimate of {name} go, and so does a form that they started. This cannot be undone.
          {case_id &&
            ` Case #${case_id} stays, with the note and the estimate that it took over: erase the customer to remove that too.`}
        </ConfirmSheet>
      )}
    </Card>
  );
}

/** The prospect's screen, with what every feature adds to it. */
export function FullProspectScreen(screen: ProspectScreenProps) {
  return (
    <ProspectScreen
      {...screen}
      estimate={(props) => <ProspectEstimate {...props} />}
      privacy={(props) => <ProspectData {...props} />}
    />
  );
}
