import Link from 'next/link';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { Figure, Figures } from '@/components/ui/facts';
import { api } from '@/lib/client/api';
import { formatRinggit } from '@/lib/domain/money';
import { SkippedDownload } from './actions';
import { PreviewRows } from './preview-rows';
import { importPath, type StepProps } from './steps';
import { counted, describeAdded } from './wording';

const GROUPS = [
  ['skipped', 'Skipped'],
  ['remarked', 'Taken with a remark'],
  ['known', 'Already there'],
  ['prospects', 'New prospects'],
  ['cases', 'New cases'],
] as const;

export function PreviewStep({ book, review: { totals, preview, unknown }, reload }: StepProps) {
  const { id, version, added, skipped } = book;
  const { busy, run } = useAction({ reload });
  const confirm = () => api('POST /imports/{id}/confirm', { params: { id }, query: { version } });
  const opened = GROUPS.map(([name]) => name)
    .filter((name) => preview[name].count > 0)
    .pop();
  return (
    <>
      <div>
        <h2 className="font-bold text-lg">Preview</h2>
        <p className="text-muted text-sm">Nothing has been added yet. Compare these with your own book.</p>
      </div>
      <div className={`${cardClass} p-4`}>
        <Figures>
          <Figure label="Approved loans">{formatRinggit(totals.approved)}</Figure>
          <Figure label="Fees collected">{formatRinggit(totals.collected)}</Figure>
          <Figure label="Fees still owed" strong>
            {formatRinggit(totals.owed)}
          </Figure>
        </Figures>
      </div>
      {GROUPS.map(([name, title]) => (
        <PreviewRows key={name} title={title} group={preview[name]} isOpen={name === opened} />
      ))}
      {skipped > 0 && (
        <Banner tone="amber">{`${counted(skipped, 'row')} will be skipped. You can mend and import what is skipped later.`}</Banner>
      )}
      {added.cases + added.prospects > 0 ? (
        <Button busy={busy} onClick={() => run(confirm)}>{`Import ${describeAdded(added)}`}</Button>
      ) : (
        <Banner tone="blue">The file has nothing new to import.</Banner>
      )}
      <SkippedDownload book={book} />
      <Link href={importPath(id, 'columns')} prefetch={false} className={buttonClass('secondary')}>
        Change the columns
      </Link>
      {unknown.length > 0 && (
        <Link href={importPath(id, 'matches')} prefetch={false} className={buttonClass('secondary')}>
          Change the matches
        </Link>
      )}
    </>
  );
}
