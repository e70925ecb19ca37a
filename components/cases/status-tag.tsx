import { Tag } from '@/components/ui/tag';
import { statusLabel, statusTone } from '@/lib/domain/statuses';

export function StatusTag({ status }: { status: string }) {
  return <Tag tone={statusTone(status)}>{statusLabel(status)}</Tag>;
}
