import { usePortal } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { formatInstant } from '@/lib/domain/business-time';

export function ErasedBanner({ at }: { at: string }) {
  const { timeZone } = usePortal();
  return (
    <div className="mt-2">
      <Banner tone="grey">The customer's data was erased on {formatInstant(at, timeZone)}.</Banner>
    </div>
  );
}
