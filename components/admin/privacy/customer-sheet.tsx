import { Download as DownloadIcon, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { CustomerSheetProps } from '@/components/cases/lists/customer-list';
import { StatusTag } from '@/components/cases/status-tag';
import { Download } from '@/components/forms/download';
import { FormSheet } from '@/components/forms/form-sheet';
import { Button } from '@/components/ui/button';
import { Fact, Facts } from '@/components/ui/facts';
import { rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { apiUrl } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import { formatIc } from '@/lib/domain/ic';
import { EraseForm } from './erase-form';

/** What is held under one IC, and the two things that its owner may ask for. */
export function CustomerSheet({ customer: { id, customer_id_card_no: ic }, onErased, onClose }: CustomerSheetProps) {
  const query = useQuery('GET /loans/{id}/customer', { params: { id } });
  const [erasing, setErasing] = useState(false);
  return (
    <FormSheet title="Customer's data" onClose={onClose}>
      <Loaded query={query}>
        {({ cases, held, records, owed, version }) => (
          <>
            <Facts>
              <Fact label="IC" verbatim>
                {ic && formatIc(ic)}
              </Fact>
              <Fact label="Held beside the cases and their logs">{held.join(', ')}</Fact>
            </Facts>
            <ul aria-label="Cases" className={rowListClass}>
              {cases.map((row) => (
                <li key={row.id} className="flex flex-wrap items-center justify-between gap-2 px-4 py-3">
                  <span translate="no" className="min-w-0 font-medium">
                    {row.customer_name ?? 'No name'} <span className="font-normal text-muted text-sm">#{row.id}</span>
                  </span>
                  <StatusTag status={row.status} />
                </li>
              ))}
            </ul>
            {erasing ? (
              <EraseForm
                caseId={id}
                version={version}
                records={records}
                owed={owed}
                reload={() => query.mutate()}
                openCases={cases.filter((row) => row.is_open).length}
                onErased={onErased}
              />
            ) : (
              <>
                <Download
                  source={apiUrl('GET /loans/{id}/export-customer', { params: { id } })}
                  name="customer.zip"
                  subject="everything"
                  icon={<DownloadIcon size={20} />}
                >
                  Download everything
                </Download>
                <Button variant="danger" onClick={() => setErasing(true)}>
                  <Trash2 size={20} />
                  Erase customer
                </Button>
              </>
            )}
          </>
        )}
      </Loaded>
    </FormSheet>
  );
}
