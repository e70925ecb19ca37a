import { CloudOff } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';

interface PageFailedProps {
  message?: string;
  onRetry?: () => void;
}

export function PageFailed({
  message = 'The service is not answering right now. Please try again in a moment.',
  onRetry = () => location.reload(),
}: PageFailedProps) {
  return (
    <Page>
      <EmptyState as="h1" icon={CloudOff} title="This page did not load" description={message}>
        <Button onClick={onRetry}>Try again</Button>
      </EmptyState>
    </Page>
  );
}
