import { announceWithEffect } from '@/components/cases/banks/effect';
import { NoAgreementWarning } from '@/components/cases/banks/no-agreement-warning';
import type { DeskProps } from '@/components/cases/use-case';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { LenderMatch } from '@/lib/contract/endpoints/desk/matches';
import { formatRinggit } from '@/lib/domain/money';
import { lends } from './match-row';
import { MatchesCard } from './matches-card';

export type PreloadedMatches = Preloaded<Answer<'GET /loans/{id}/lenders'>>;

function RecordButton({ record, desk, reload, match, isFirst }: DeskProps & { match: LenderMatch; isFirst: boolean }) {
  const { name, amount } = match;
  const { busy, run } = useAction({
    reload,
    onDone: (latest) => announceWithEffect(`Submission to ${name} recorded`, record, latest),
  });
  const body = { bank: name, amount_asked: amount, version: desk.version };
  return (
    <Button
      variant={isFirst && match.fits ? 'primary' : 'secondary'}
      busy={busy}
      onClick={() => run(() => api('POST /loans/{id}/submissions', { params: { id: record.id }, body }))}
      className="text-sm"
    >
      Record submission of {formatRinggit(amount ?? '')}
      <span className="sr-only"> to {name}</span>
    </Button>
  );
}

export function CaseMatches({ preloaded, ...props }: DeskProps & { preloaded?: PreloadedMatches }) {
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
      warning={handles && <NoAgreementWarning record={record} />}
      actionFor={(match, isFirst) => handles && mayGoTo(match) && <RecordButton {...props} {...{ match, isFirst }} />}
    />
  );
}
