'use client';

import { Download as DownloadIcon } from 'lucide-react';
import { useState } from 'react';
import { Download } from '@/components/forms/download';
import { usePortal } from '@/components/shell/portal-context';
import { SubPage } from '@/components/shell/settings-page';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { joined } from '@/components/ui/facts';
import { HeroFigure } from '@/components/ui/hero-figure';
import { rowListClass } from '@/components/ui/infinite-list';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Loaded } from '@/components/ui/loaded';
import { apiUrl } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Statement } from '@/lib/contract/endpoints/desk/commissions';
import { formatDate, formatMonth, monthOf } from '@/lib/domain/calendar';
import { partLabels } from '@/lib/domain/fees/commissions';
import { formatPercent } from '@/lib/domain/fees/terms';
import { formatRinggit } from '@/lib/domain/money';
import { caseDeskPath, earningsPath } from '@/lib/domain/routes';
import { AmountLine, AmountLink } from './parts';

const MarkPaidSheet = lazySheet(() => import('./mark-paid-sheet').then((module) => module.MarkPaidSheet));

function Line({ case_id, customer_name, paid_on, part, percent, fee, amount }: Statement['lines'][number]) {
  const share = `${formatPercent(percent)} of ${formatRinggit(fee.replace('-', ''))}`;
  const details = joined(formatDate(paid_on), partLabels[part], share, fee.startsWith('-') && 'Taken back');
  if (customer_name === null) {
    return (
      <li className="px-4 py-3">
        <AmountLine name={`#${case_id}`} amount={amount}>
          {details}
        </AmountLine>
      </li>
    );
  }
  return (
    <AmountLink href={caseDeskPath(case_id)} name={`${customer_name} #${case_id}`} amount={amount}>
      {details}
    </AmountLink>
  );
}

interface StatementScreenProps {
  params: { id: number; month: string };
  preloaded?: Preloaded<Answer<'GET /commissions/{id}/{month}'>>;
}

export function StatementScreen({ params, preloaded }: StatementScreenProps) {
  const { role } = usePortal();
  const { today } = useClock();
  const query = useQuery('GET /commissions/{id}/{month}', { params }, { preloaded, revalidateOnFocus: true });
  const [marking, setMarking] = useState(false);
  const { id, month } = params;
  const year = month.slice(0, 4);
  return (
    <SubPage
      back={`${earningsPath(id)}?year=${year}`}
      title={formatMonth(month)}
      description={<span translate="no">{query.data?.data.name}</span>}
    >
      <Loaded query={query}>
        {(statement) => (
          <>
            <HeroFigure label="Commission" amount={statement.total}>
              {joined(
                statement.paid_on ? `Paid on ${formatDate(statement.paid_on)}` : 'Not yet paid',
                `${formatRinggit(statement.year_total)} in ${year} so far`,
              )}
            </HeroFigure>
            <div className="flex flex-wrap gap-2 *:grow">
              {role === 'master' && !statement.paid_on && month <= monthOf(today) && (
                <Button aria-haspopup="dialog" onClick={() => setMarking(true)}>
                  Mark paid
                </Button>
              )}
              <Download
                variant="secondary"
                source={apiUrl('GET /commissions/{id}/{month}/pdf', { params })}
                name="commission.pdf"
                subject="the statement"
                icon={<DownloadIcon size={20} />}
              >
                Download PDF
              </Download>
            </div>
            <ul aria-label="Shares" className={rowListClass}>
              {statement.lines.map((line) => (
                <Line key={line.id} {...line} />
              ))}
            </ul>
            {marking && (
              <MarkPaidSheet statement={statement} reload={() => query.mutate()} onClose={() => setMarking(false)} />
            )}
          </>
        )}
      </Loaded>
    </SubPage>
  );
}
