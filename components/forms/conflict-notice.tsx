import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Banner } from '@/components/ui/banner';
import { toast } from '@/components/ui/toast';

interface ConflictNoticeProps {
  subject: string;
  changes: string[];
  /** The change is the user's own earlier try, whose answer was lost. */
  isOwn: boolean;
  /** What saving again would add a second of. */
  adds?: string;
  hasTyping: boolean;
}

export function ConflictNotice({ subject, changes, isOwn, adds, hasTyping }: ConflictNoticeProps) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  useEffect(() => void toast.withdraw(changes), [changes]);

  return (
    <div ref={notice} tabIndex={-1} role="alert">
      <Banner tone="amber" icon={TriangleAlert}>
        <p className="font-bold">
          {isOwn ? 'Your last changes are not saved' : `${subject} changed while you were editing`}
        </p>
        <ul className="my-1 list-disc pl-5">
          {[...new Set(changes)].map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
        <p>
          {isOwn && adds
            ? `The ${adds} is recorded as you first sent it. Go on only if you want a second one.`
            : hasTyping
              ? 'What you typed is kept. Please check it before you save again.'
              : 'Please check this before you go on.'}
        </p>
      </Banner>
    </div>
  );
}
