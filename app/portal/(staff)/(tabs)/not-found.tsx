import { PageNotFound } from '@/components/shell/dead-ends';

export default function NotFound() {
  return <PageNotFound />;
}
