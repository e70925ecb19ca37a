'use client';

import Link from 'next/link';
import { SettingsPage } from '@/components/shell/settings-page';
import { useClock } from '@/components/shell/use-clock';
import { joined } from '@/components/ui/facts';
import { rowClass, rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { Tag } from '@/components/ui/tag';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { ImportSummary } from '@/lib/contract/endpoints/admin/import';
import { formatInstant } from '@/lib/domain/business-time';
import { importPath } from './steps';
import { UploadCard } from './upload-card';
import { describeAdded, stateTags } from './wording';

function ImportRow({ book: { id, name, state, by, created_at, added } }: { book: ImportSummary }) {
  const { timeZone } = useClock();
  const { label, tone } = stateTags[state];
  const hasAdded = state === 'done' || state === 'stopped';
  return (
    <li>
      <Link href={importPath(id)} prefetch={false} className={rowClass}>
        <span className="flex flex-wrap items-start justify-between gap-x-2">
          <span translate="no" className="min-w-0 font-semibold">
            {name}
          </span>
          <Tag tone={tone}>{label}</Tag>
        </span>
        <span className="block text-muted text-sm">
          {joined(hasAdded && describeAdded(added), formatInstant(created_at, timeZone), by ?? 'Command line')}
        </span>
      </Link>
    </li>
  );
}

export function ImportList({ preloaded }: { preloaded?: Preloaded<Answer<'GET /imports'>> }) {
  const query = useQuery('GET /imports', {}, { preloaded, revalidateOnFocus: true });
  return (
    <SettingsPage title="Import your old book" description="Cases, open fees and prospects from a spreadsheet">
      <UploadCard />
      <Loaded query={query}>
        {(books) =>
          books.length > 0 && (
            <>
              <h2 className="mt-2 font-bold">Your imports</h2>
              <ul className={rowListClass}>
                {books.map((book) => (
                  <ImportRow key={book.id} book={book} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </SettingsPage>
  );
}
