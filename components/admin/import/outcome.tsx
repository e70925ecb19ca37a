import Link from 'next/link';
import { Banner } from '@/components/ui/banner';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Figure, Figures } from '@/components/ui/facts';
import type { ImportSummary } from '@/lib/contract/endpoints/admin/import';
import { formatCount } from '@/lib/domain/count';
import { importLimits } from '@/lib/domain/import';
import { casePath, paths } from '@/lib/domain/routes';
import { SkippedDownload, StopButton, UndoButton } from './actions';
import { Progress } from './progress';
import type { StepProps } from './steps';
import { describeAdded, stateTags } from './wording';

type Props = Omit<StepProps, 'review'>;

const GOES_ON = 'You can leave this page. The work goes on without it.';

function Added({ book: { state, percent, added, known, skipped } }: { book: ImportSummary }) {
  return (
    <>
      {state === 'importing' && <Progress label={GOES_ON} percent={percent} />}
      <Figures>
        <Figure label="Cases added" strong>
          {formatCount(added.cases)}
        </Figure>
        <Figure label="Prospects added">{formatCount(added.prospects)}</Figure>
        <Figure label="Already there">{formatCount(known)}</Figure>
        <Figure label="Skipped">{formatCount(skipped)}</Figure>
      </Figures>
    </>
  );
}

function Undone({ book: { added, kept } }: { book: ImportSummary }) {
  const removed = { cases: added.cases - kept.cases, prospects: added.prospects - kept.prospects };
  const unnamed = kept.cases - kept.first_case_ids.length;
  return (
    <>
      <p>{`Removed ${describeAdded(removed)}.`}</p>
      {kept.cases + kept.prospects > 0 && (
        <Banner tone="amber">{`Kept ${describeAdded(kept)} that somebody had worked on.`}</Banner>
      )}
      {kept.cases > 0 && (
        <p className="-mx-2 flex flex-wrap items-center">
          {kept.first_case_ids.map((id) => (
            <Link
              key={id}
              href={casePath('edit', id)}
              prefetch={false}
              className={buttonClass('quiet')}
            >{`Case #${id}`}</Link>
          ))}
          {unnamed > 0 && <span className="px-2 text-muted">{`and ${formatCount(unnamed)} more`}</span>}
        </p>
      )}
    </>
  );
}

function Standing({ book }: { book: ImportSummary }) {
  if (book.state === 'undoing') return <Progress label={GOES_ON} percent={book.percent} />;
  if (book.state === 'undone') return <Undone book={book} />;
  return book.state === 'cancelled' ? <p>Nothing was added, and the file is deleted.</p> : <Added book={book} />;
}

/** An import from its confirmation on. */
export function Outcome({ book, reload }: Props) {
  const { state, added, has_skipped_rows } = book;
  const hasEnded = state === 'done' || state === 'stopped';
  const { label } = stateTags[state];
  return (
    <>
      <p role="status" className="sr-only">
        {label}
      </p>
      <Card title={label}>
        <div className="flex flex-col gap-3">
          <Standing book={book} />
        </div>
      </Card>
      {hasEnded && added.cases > 0 && (
        <Link href={paths.applications} prefetch={false} className={buttonClass()}>
          See the cases
        </Link>
      )}
      <SkippedDownload book={book} />
      {hasEnded && has_skipped_rows && (
        <p className="text-muted text-sm">
          {`Each row says why it was skipped. Mend them and import that file. They are deleted here after ${importLimits.skippedDays} days.`}
        </p>
      )}
      {state !== 'importing' && state !== 'undoing' && (
        <Link href={paths.import} prefetch={false} className={buttonClass('secondary')}>
          Import another file
        </Link>
      )}
      {state === 'importing' && <StopButton {...{ book, reload }} />}
      {hasEnded && added.cases + added.prospects > 0 && <UndoButton {...{ book, reload }} />}
    </>
  );
}
