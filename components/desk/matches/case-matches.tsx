import { announceWithEffect } from '@/components/cases/banks/effect';
import { NoAgreementWarning } from '@/components/cases/banks/no-agreement-warning';
import type { DeskProps } from '@/components/cases/use-case';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { api, apiUrl, query as read } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { LenderMatch } from '@/lib/contract/endpoints/desk/matches';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { formatRinggit } from '@/lib/domain/money';
import { Statement } from '../affordability/statement';
import { lends } from './match-row';
import { MatchesCard } from './matches-card';

type Matches = Answer<'GET /loans/{id}/lenders'>;

export type PreloadedMatches = Preloaded<Matches>;

function RecordButton({ record, desk, reload, match, isFirst }: DeskProps & { match: LenderMatch; isFirst: boolean }) {
  const { name, amount } = match;
  const { busy, run } = useAction({
    reload,
    onDone: (latest) => announceWithEffect(`Submission to ${name} recorded`, record, latest),
  });

  /** No sheet opens that would read the estimate again, so the tap does. */
  async function submit() {
    const params = { id: record.id };
    const { data } = await read<Matches>(apiUrl('GET /loans/{id}/lenders', { params }), undefined, undefined, 0);
    const latest = data.find(({ id }) => id === match.id);
    if (latest?.amount !== amount || latest.fits !== match.fits) {
      throw new Error(`Nothing was recorded: the estimate or the rules of ${name} have changed. Please look again.`);
    }
    await api('POST /loans/{id}/submissions', {
      params,
      body: { bank: name, amount_asked: amount, version: desk.version },
    });
  }
  return (
    <Button
      variant={isFirst && match.fits ? 'primary' : 'secondary'}
      busy={busy}
      onClick={() => run(submit)}
      className="text-sm"
    >
      <span>
        Record submission of{' '}
        <span translate="no" className="inline-block">
          {formatRinggit(amount ?? '')}
        </span>
      </span>
      <span className="sr-only"> to {name}</span>
    </Button>
  );
}

export function CaseMatches({ preloaded, ...props }: DeskProps<Desk> & { preloaded?: PreloadedMatches }) {
  const { record } = props;
  const query = useQuery(
    'GET /loans/{id}/lenders',
    { params: { id: record.id } },
    { preloaded, revalidateOnFocus: true },
  );
  const handles = record.rights.edit_money;
  const mayGoTo = (match: LenderMatch) => lends(match) && match.outcome !== 'pending' && match.outcome !== 'approved';
  return (
    <MatchesCard
      query={query}
      warning={
        <>
          <Statement saved={props.desk.affordability} stated={{ ...record, wanted_amount: null }} />
          {handles && <NoAgreementWarning record={record} />}
        </>
      }
      actionFor={(match, isFirst) => handles && mayGoTo(match) && <RecordButton {...props} {...{ match, isFirst }} />}
    />
  );
}
