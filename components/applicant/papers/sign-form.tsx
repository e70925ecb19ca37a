import { Form } from '@/components/forms/form';
import { refused } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Sentence } from '@/components/ui/sentence';
import { TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { isDrawnSignature, isTypedSignature, type Stroke } from '@/lib/domain/applicant/signature';
import { limits } from '@/lib/domain/limits';
import { useApplicantTexts } from '../frame/applicant-page';
import { describeFailure } from './ic-gate';
import type { Opened } from './paper-download';
import { SignaturePad } from './signature-pad';
import { usePaperWords } from './words';

interface SignFormProps extends Opened {
  id: number;
  fingerprint: string;
  witness: string | null;
  onSigned: () => void;
}

export function SignForm({ token, pass, id, fingerprint, witness, onChange, onSigned }: SignFormProps) {
  const texts = useApplicantTexts();
  const words = usePaperWords();
  const problemOf = (error: unknown) => (isApiError(error) ? error.details.problem : undefined);
  const form = useForm({
    // The tick holds what it was given for, so that it goes when the words change beneath it.
    initial: { agreed: '', way: 'drawn', strokes: '[]', typed_name: '' },
    rules: ({ agreed, way, strokes, typed_name }) => ({
      agreed: agreed !== fingerprint && refused(words.mustAgree),
      strokes: way === 'drawn' && !isDrawnSignature(JSON.parse(strokes)) && refused(words.mustDraw),
      typed_name: way === 'typed' && !isTypedSignature(typed_name) && refused(words.mustType),
    }),
    async submit({ way, strokes, typed_name }) {
      const mark = way === 'typed' ? { typed_name } : { strokes: JSON.parse(strokes) as Stroke[] };
      const body = { agreed: true, language: texts.code, fingerprint, ...mark } as const;
      await api('POST /tracking/{token}/agreements/{id}/signature', {
        params: { token, id },
        query: { pass },
        body,
      }).catch((error) => problemOf(error) === 'already_signed' || Promise.reject(error));
    },
    fieldErrors: () => ({}),
    onDone: onSigned,
    onFailure(error) {
      const problem = problemOf(error);
      if (problem !== 'pass_ended')
        toast.danger(problem === 'agreement_changed' ? words.changed : describeFailure(error, texts));
      onChange();
    },
  });
  const isTyped = form.entries.way === 'typed';

  return (
    <Form form={form} submitLabel={words.sign}>
      <Checkbox
        label={words.agree}
        checked={form.entries.agreed === fingerprint}
        error={form.errors.agreed}
        onChange={({ target }) => form.set({ agreed: target.checked ? fingerprint : '' })}
      />
      {isTyped ? (
        <TextField {...form.field('typed_name')} label={words.type} maxLength={limits.name} autoComplete="off" />
      ) : (
        <SignaturePad
          strokes={JSON.parse(form.entries.strokes)}
          error={form.errors.strokes}
          onChange={(strokes) => form.set({ strokes: JSON.stringify(strokes) })}
        />
      )}
      <Button variant="quiet" onClick={() => form.set({ way: isTyped ? 'drawn' : 'typed' })} className="-my-2 text-sm">
        {isTyped ? words.drawInstead : words.typeInstead}
      </Button>
      {witness && (
        <Banner tone="blue">
          <Sentence template={words.witnessed} value={witness} />
        </Banner>
      )}
    </Form>
  );
}
