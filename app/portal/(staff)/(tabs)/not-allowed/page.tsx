import { NotAllowed } from '@/components/shell/dead-ends';

export const metadata = { title: 'Not allowed' };

export default function NotAllowedPage() {
  return <NotAllowed />;
}
