import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { BusyOverlay } from '@/components/ui/busy-overlay';

export function SavingOverlay() {
  useLeaveWarning(true);
  return <BusyOverlay text="Updating... Please don't close this window until it completes." />;
}
