'use client';

import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { usePortal } from '@/components/shell/portal-context';
import { Card } from '@/components/ui/card';
import { cardRowsClass } from '@/components/ui/card-parts';
import { LinkIcon } from '@/components/ui/link-icon';
import { Loaded } from '@/components/ui/loaded';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Bills, Callbacks, Today, TodoList } from '@/lib/contract/endpoints/desk/today';
import { formatCount } from '@/lib/domain/count';
import { isHq } from '@/lib/domain/roles';
import { caseDeskPath, casePath, paths, prospectPath } from '@/lib/domain/routes';
import { statusLabel } from '@/lib/domain/statuses';
import { TodoSection, type TodoSectionProps } from './todo-section';

function ofCases(
  title: string,
  { cases, has_more }: TodoList,
  rest?: string,
  pathOf = (id: number) => casePath('my-cases', id),
): TodoSectionProps {
  const todos = cases.map(({ id, customer_name, status, since, note }) => ({
    href: pathOf(id),
    name: customer_name ?? 'No name',
    since,
    detail: (
      <>
        <span translate="no">#{id}</span> · {note || statusLabel(status)}
      </>
    ),
  }));
  return { title, todos, has_more, restAt: rest && `${paths.myCases}?${rest}` };
}

function ofProspects({ prospects, has_more }: Callbacks = { prospects: [], has_more: false }): TodoSectionProps {
  const todos = prospects.map(({ id, name, since, note }) => ({
    href: prospectPath(id),
    name,
    since,
    detail: note ?? 'Prospect',
  }));
  return { title: 'Prospects to call back', todos, has_more, restAt: paths.prospects };
}

const ofBills = ({ slips, overdue }: Bills) => [
  ofCases('Payment slips to check', slips, undefined, caseDeskPath),
  ofCases('Overdue invoices', overdue, undefined, caseDeskPath),
];

const sectionsOf = (today: Today, { callbacks, bills }: { callbacks?: Callbacks; bills?: Bills } = {}) => [
  ofCases('Follow-ups due', today.follow_ups, 'attention=1'),
  ofProspects(callbacks),
  ...(bills ? ofBills(bills) : []),
  ofCases('Answers from applicants', today.answers),
  ofCases('Requests with no answer', today.unanswered),
  ofCases('New cases', today.new_cases, 'status_group=new'),
  ofCases('Stalled', today.stalled, 'attention=1&order=waiting'),
];

/** HQ's own cases are only part of its day. */
function UnassignedLink() {
  const query = { unassigned: '1', open: '1' } as const;
  const total = useQuery('GET /loans/count', { query }, { isSlow: true, revalidateOnFocus: true }).data?.data.total;
  return (
    <Link
      href={`${paths.applications}?${new URLSearchParams(query)}&order=waiting`}
      prefetch={false}
      className="flex min-h-touch items-center gap-2 pr-3 pl-4 font-medium -outline-offset-2 active:bg-sunken"
    >
      <span className="flex-1">Unassigned cases</span>
      <span className="font-semibold tabular-nums">{total !== undefined && formatCount(total)}</span>
      <LinkIcon>
        <ChevronRight size={20} className="text-muted" />
      </LinkIcon>
    </Link>
  );
}

export function TodayCard({ preloaded }: { preloaded?: Preloaded<Answer<'GET /today'>> }) {
  const { role } = usePortal();
  const query = useQuery('GET /today', {}, { preloaded, revalidateOnFocus: true });
  return (
    <Card title="Today">
      <div className="flex flex-col gap-3">
        <Loaded query={query}>
          {(today) => {
            const sections = sectionsOf(today, query.data).filter(({ todos }) => todos.length > 0);
            return (
              <div className={cardRowsClass}>
                {isHq(role) && <UnassignedLink />}
                {sections.map((section) => (
                  <TodoSection key={section.title} {...section} />
                ))}
                {sections.length === 0 && (
                  <p className="px-4 py-3 text-muted">None of your cases is waiting for you.</p>
                )}
              </div>
            );
          }}
        </Loaded>
      </div>
    </Card>
  );
}
