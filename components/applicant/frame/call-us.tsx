import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { useApplicantTexts } from './applicant-page';

export function CallUs({ phone }: { phone: string | null }) {
  const { submitted } = useApplicantTexts();
  if (!phone) return null;
  return (
    <p className="text-center text-muted text-sm">
      {submitted.questions}{' '}
      <a
        translate="no"
        href={phoneLink(phone)}
        className="inline-flex min-h-touch items-center font-semibold text-brand underline"
      >
        {formatPhone(phone)}
      </a>
    </p>
  );
}
