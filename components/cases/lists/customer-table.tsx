import { EllipsisVertical } from 'lucide-react';
import Link from 'next/link';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import type { CustomerRow } from '@/lib/contract/endpoints/cases/lists';
import { formatIc } from '@/lib/domain/ic';
import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { casePath } from '@/lib/domain/routes';

const COLUMNS = ['IC', 'Phone Number', 'Address', 'Company', 'Occupation'];

// The name stays in view while the rest scrolls. However large the text, it leaves half the screen to the rest.
const nameClass = 'sticky left-0 min-w-[min(9rem,45vw)] shadow-[inset_-1px_0_var(--line)]';
const linkClass = 'flex min-h-touch items-center px-3 py-2 -outline-offset-2 active:bg-sunken';

/** Left out where the backend has no zip and no erasure. */
type OnOpen = ((customer: CustomerRow) => void) | undefined;

function Row({ customer, onOpen }: { customer: CustomerRow; onOpen: OnOpen }) {
  const { customer_id_card_no: ic, customer_phone: phone } = customer;
  return (
    <tr className="border-line border-t">
      <th scope="row" className={`${nameClass} bg-surface p-0 font-semibold`}>
        <Link href={casePath('edit', customer.id)} prefetch={false} className={linkClass}>
          {customer.customer_name ?? 'No name'}
        </Link>
      </th>
      <td className="whitespace-nowrap px-3 py-0 tabular-nums">
        <div className="flex items-center justify-between">
          {ic ? formatIc(ic) : '–'}
          {onOpen && (
            <Button
              variant="icon"
              aria-haspopup="dialog"
              aria-label="Download or erase"
              onClick={() => onOpen(customer)}
              className="sticky right-0 -mr-3 bg-surface"
            >
              <EllipsisVertical size={20} />
            </Button>
          )}
        </div>
      </td>
      <td className="whitespace-nowrap p-0 tabular-nums">
        {phone ? (
          <a href={phoneLink(phone)} className={`${linkClass} font-medium text-brand`}>
            {formatPhone(phone)}
          </a>
        ) : (
          <span className="px-3">–</span>
        )}
      </td>
      <td className="min-w-[24em] px-3 py-2">{customer.customer_home_address ?? '–'}</td>
      <td className="min-w-[16em] px-3 py-2">{customer.employment_company_name ?? '–'}</td>
      <td className="min-w-[11em] px-3 py-2">{customer.employment_position ?? '–'}</td>
    </tr>
  );
}

export function CustomerTable({ customers, onOpen }: { customers: CustomerRow[]; onOpen: OnOpen }) {
  return (
    <div className={`${cardClass} scroll-pl-[min(9rem,45vw)] scrolls-sideways`}>
      <table aria-label="Customers" className="text-left text-sm">
        <thead className="whitespace-nowrap bg-sunken text-muted text-xs">
          <tr>
            <th scope="col" className={`${nameClass} bg-sunken px-3 py-2.5`}>
              Name
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="px-3 py-2.5">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody translate="no">
          {customers.map((customer) => (
            <Row key={customer.id} customer={customer} onOpen={onOpen} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
