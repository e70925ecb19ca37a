'use client';

import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { SubPage } from '@/components/shell/settings-page';
import { Banner } from '@/components/ui/banner';
import { cardClass } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { type ImportState, unconfirmedStates } from '@/lib/domain/import';
import { paths } from '@/lib/domain/routes';
import { CancelButton } from './actions';
import { ColumnsStep } from './columns-step';
import { MatchesStep } from './matches-step';
import { Outcome } from './outcome';
import { PreviewStep } from './preview-step';
import { Progress } from './progress';
import { type Step, stepFor, steps } from './steps';

const REFRESH_MS = 700;

const WORKING: (ImportState | undefined)[] = ['uploading', 'reading', 'importing', 'undoing'];

const stepViews = { columns: ColumnsStep, matches: MatchesStep, preview: PreviewStep };

type Book = Answer<'GET /imports/{id}'>['data'];

/** While a colleague's change is being read, the step stays on screen with what was chosen in it. */
function useReviewed(book: Book, asked: Step) {
  const [held, setHeld] = useState({ book, step: book.review && stepFor(asked, book.review) });
  const step = book.review && stepFor(asked, book.review);
  if (step && (held.book !== book || held.step !== step)) setHeld({ book, step });
  if (step) return { book, step };
  return book.state === 'reading' && held.step === asked ? held : undefined;
}

function Unconfirmed({ book, reload }: { book: Book; reload: () => Promise<unknown> }) {
  const inAddress = useSearchParams().get('step');
  const reviewed = useReviewed(book, steps.find((step) => step === inAddress) ?? 'columns');
  if (reviewed?.step && reviewed.book.review) {
    const View = stepViews[reviewed.step];
    return <View book={reviewed.book} review={reviewed.book.review} reload={reload} />;
  }
  const isSending = book.state === 'uploading';
  return (
    <>
      <div className={`${cardClass} p-4`}>
        <Progress label={isSending ? 'Sending the file' : 'Reading the file'} percent={book.percent} />
      </div>
      {isSending && <Banner tone="amber">If this does not move, cancel and choose the file again.</Banner>}
    </>
  );
}

export function ImportScreen({ id, preloaded }: { id: number; preloaded?: Preloaded<Answer<'GET /imports/{id}'>> }) {
  const query = useQuery('GET /imports/{id}', { params: { id } }, { preloaded, revalidateOnFocus: true });
  const { data, mutate, isValidating } = query;
  const isWorking = WORKING.includes(data?.data.state);
  // SWR's own interval ends at the first failure, and the progress should come back with the connection.
  useEffect(() => {
    const timer = isWorking && !isValidating ? setTimeout(() => mutate(), REFRESH_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWorking, isValidating, mutate]);
  const reload = () => mutate();

  return (
    <SubPage back={paths.import} title="Import" description={<span translate="no">{data?.data.name}</span>}>
      <Loaded query={query}>
        {(book) =>
          unconfirmedStates.includes(book.state) ? (
            <>
              <Unconfirmed {...{ book, reload }} />
              <CancelButton {...{ book, reload }} />
            </>
          ) : (
            <Outcome {...{ book, reload }} />
          )
        }
      </Loaded>
    </SubPage>
  );
}
