import { useState } from 'react';
import { AgentOptions } from '@/components/firm/team/agent-sheet';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { BusyOverlay } from '@/components/ui/busy-overlay';
import { Button } from '@/components/ui/button';
import { InfiniteList, rowListClass } from '@/components/ui/infinite-list';
import { SearchBox } from '@/components/ui/search-box';
import { Sheet } from '@/components/ui/sheet';
import { toast } from '@/components/ui/toast';
import { timings } from '@/lib/client/timings';
import { usePagedList } from '@/lib/client/use-paged-list';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { type Assignee, assignMany, type Failure, shareOut } from './assign-many';

const counted = (count: number) => `${count} ${count === 1 ? 'case' : 'cases'}`;

function describeShares(cases: number, [first, ...others]: Assignee[]): string {
  if (!first) return 'Tick one person, or several to share the cases out evenly.';
  if (others.length === 0) return `${first.name} gets ${counted(cases)}.`;
  const least = Math.floor(cases / (others.length + 1));
  const isExact = cases % (others.length + 1) === 0;
  return `Each of the ${others.length + 1} gets ${isExact ? counted(least) : `${least} or ${counted(least + 1)}`}.`;
}

function Failures({ failures, of }: { failures: Failure[]; of: number }) {
  const unconfirmed = failures.filter(({ outcome }) => outcome === 'unconfirmed').length;
  return (
    <>
      <Banner tone="red">
        {of - failures.length} of {counted(of)} assigned
        {unconfirmed > 0 ? `, and ${unconfirmed} more may be. Still to see to:` : '. Not assigned:'}
      </Banner>
      <ul aria-label="Not assigned" className={rowListClass}>
        {failures.map(({ row, reason }) => (
          <li key={row.id} className="px-4 py-2">
            <p translate="no" className="font-semibold">
              {row.customer_name ?? 'No name'} <span className="font-normal text-muted text-sm">#{row.id}</span>
            </p>
            <p className="text-muted text-sm">{reason}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

interface AssignSheetProps {
  cases: CaseRow[];
  reload: () => void;
  /** With the cases that are to stay ticked. */
  onFinished: (left: CaseRow[]) => void;
  onClose: () => void;
}

export function AssignSheet({ cases, reload, onFinished, onClose }: AssignSheetProps) {
  const [name, setName] = useState('');
  const list = usePagedList('GET /assignee', { query: { name, page: 1 } });
  const [chosen, setChosen] = useState<Assignee[]>([]);
  const [tried, setTried] = useState(0);
  const [failures, setFailures] = useState<Failure[]>();
  const { busy, run } = useAction();
  const { rows: assignees = [] } = list;

  function toggle(id: number) {
    const others = chosen.filter((assignee) => assignee.id !== id);
    setChosen(others.length < chosen.length ? others : [...chosen, ...assignees.filter((one) => one.id === id)]);
  }

  async function assign() {
    const [first, second] = chosen;
    if (!first) return void toast.danger('Please tick who is to get the cases');
    const failed = await assignMany(shareOut(cases, chosen), setTried);
    reload();
    if (failed.length > 0) return setFailures(failed);
    onFinished([]);
    return `${counted(cases.length)} ${second ? 'shared out' : `assigned to ${first.name}`}`;
  }

  const close = () => {
    if (failures) onFinished(failures.flatMap(({ row, outcome }) => (outcome === 'refused' ? [] : row)));
    else if (!busy) onClose();
  };
  // The report has no button in this place, where the second half of a double tap would dismiss it unread.
  const done = !failures && (
    <Button variant="quiet" onClick={() => run(assign)}>
      Done
    </Button>
  );
  return (
    <Sheet fullScreen title={`Assign ${counted(cases.length)}`} action={done} staysOpen={busy} onClose={close}>
      {failures ? (
        <>
          <Failures failures={failures} of={cases.length} />
          <Button variant="secondary" onClick={close}>
            Back to the list
          </Button>
        </>
      ) : (
        <>
          <SearchBox label="Search agent" debounceMs={timings.nameSearchDebounce} onSearch={setName} />
          <p aria-live="polite" className="text-muted text-sm">
            {describeShares(cases.length, chosen)}
          </p>
          {assignees.length > 1 && cases.length > 1 && !list.hasMore && (
            <Button variant="secondary" onClick={() => setChosen(assignees)}>
              Share evenly among all {assignees.length}
            </Button>
          )}
          <InfiniteList list={list} emptyTitle="No agents found">
            {(agents) => <AgentOptions multiple agents={agents} selected={chosen.map(({ id }) => id)} onTap={toggle} />}
          </InfiniteList>
        </>
      )}
      {busy && <BusyOverlay text={`Assigning, ${tried} of ${cases.length}. Please keep this open.`} />}
    </Sheet>
  );
}
