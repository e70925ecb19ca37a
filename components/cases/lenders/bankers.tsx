import type { Contact } from '@/lib/domain/desk/lender-form';
import { formatPhone, phoneLink } from '@/lib/domain/phone';

const linkClass = 'inline-flex min-h-touch items-center font-medium text-brand';

export function Bankers({ contacts }: { contacts: Contact[] }) {
  return contacts.map(({ name, phone, email }) => (
    <p key={[name, phone, email].join()} translate="no" className="flex flex-wrap items-center gap-x-3 text-sm">
      {name}
      {phone && (
        <a href={phoneLink(phone)} className={`${linkClass} tabular-nums`}>
          {formatPhone(phone)}
        </a>
      )}
      {email && (
        <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`} className={`${linkClass} min-w-0`}>
          {email}
        </a>
      )}
    </p>
  ));
}
