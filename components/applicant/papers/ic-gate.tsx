import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { Card } from '@/components/ui/card';
import { TextField } from '@/components/ui/text-field';
import { api, isConnectionError, isUnconfirmed } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicantTexts } from '../frame/applicant-page';
import type { ApplicantTexts } from '../languages/en';

export function describeFailure(error: unknown, { papers, application }: ApplicantTexts): string {
  if (isConnectionError(error) || isUnconfirmed(error)) return application.offline;
  if (!isApiError(error)) return papers.failed;
  const { problem, retryAfterSeconds = 0 } = error.details;
  if (problem === 'wrong_ic') return papers.wrongIc;
  if (problem === 'ic_format') return application.problems.ic_format;
  return error.code === 'rate_limited'
    ? fillTemplate(papers.tooManyTries, { minutes: Math.ceil(retryAfterSeconds / 60) })
    : papers.failed;
}

interface IcGateProps {
  token: string;
  onOpen: (pass: string) => void;
  onDeadLink: () => void;
}

export function IcGate({ token, onOpen, onDeadLink }: IcGateProps) {
  const texts = useApplicantTexts();
  const form = useForm({
    initial: { ic: '' },
    rules: () => ({ ic: required(texts.application.problems.required) }),
    submit: async (body) => onOpen((await api('POST /tracking/{token}/pass', { params: { token }, body })).data.pass),
    fieldErrors: (error) => ({ ic: describeFailure(error, texts) }),
    onFailure: (error) => isApiError(error, 'not_found') && onDeadLink(),
  });
  return (
    <Card title={texts.papers.title}>
      <Form form={form} submitLabel={texts.papers.open}>
        <TextField
          {...form.field('ic')}
          label={texts.papers.ic}
          hint={texts.papers.why}
          inputMode="numeric"
          autoComplete="off"
        />
      </Form>
    </Card>
  );
}
