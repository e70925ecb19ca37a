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
import type { Today } from '@/lib/contract/endpoints/desk/today';
import { isHq } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import { TodoSection } from './todo-section';

const SECTIONS: { name: keyof Today; title: string; rest?: string }[] = [
  { name: 'follow_ups', title: 'Follow-ups due', rest: 'attention=1' },
  { name: 'answers', title: 'Answers from applicants' },
  { name: 'unanswered', title: 'Requests with no answer' },
  { name: 'new_cases', title: 'New cases', rest: 'status_group=new' },
  { name: 'stalled', title: 'Stalled', rest: 'attention=1&order=waiting' },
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
      <span className="font-semibold tabular-nums">{total?.toLocaleString('en-MY')}</span>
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
            const sections = SECTIONS.filter(({ name }) => today[name].cases.length > 0);
            return (
              <div className={cardRowsClass}>
                {isHq(role) && <UnassignedLink />}
                {sections.map(({ name, title, rest }) => (
                  <TodoSection
                    key={name}
                    title={title}
                    list={today[name]}
                    restAt={rest && `${paths.myCases}?${rest}`}
                  />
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
