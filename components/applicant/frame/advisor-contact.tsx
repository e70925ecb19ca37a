import { whatsAppLink } from '@/lib/domain/applicant/links';
import { formatPhone, mayBeMobile, phoneLink } from '@/lib/domain/phone';

const linkClass = 'inline-flex min-h-touch items-center font-semibold text-brand underline';

export function AdvisorContact({ phone }: { phone: string }) {
  return (
    <p translate="no" className="-my-3 flex w-full flex-wrap gap-x-4 text-sm">
      <a href={phoneLink(phone)} className={linkClass}>
        {formatPhone(phone)}
      </a>
      {mayBeMobile(phone) && (
        <a href={whatsAppLink(phone)} target="_blank" rel="noreferrer" className={linkClass}>
          WhatsApp
        </a>
      )}
    </p>
  );
}
