import Link from 'next/link';
import { Banner } from '@/components/ui/banner';
import type { BackgroundReport } from '@/lib/contract/endpoints/admin/background';
import { paths } from '@/lib/domain/routes';

/** Only what is still held up. Of mail that was given up, its sender has been told. */
export function BackgroundNotice({ report: { clock_leapt_from, failures } }: { report: BackgroundReport }) {
  const waiting = new Set(failures.filter(({ is_given_up }) => !is_given_up).map(({ label }) => label));
  if (!clock_leapt_from && waiting.size === 0) return null;
  return (
    <Link href={paths.background} prefetch={false} className="rounded-control">
      <Banner tone="amber">
        {clock_leapt_from
          ? "The server's clock has leapt. Reminders and erasing wait until you confirm it."
          : `Held up: ${[...waiting].join('; ')}.`}{' '}
        <span className="underline">Have a look</span>
      </Banner>
    </Link>
  );
}
