import { notFound } from 'next/navigation';

/** Catches every other address in the portal, so that 'Page Not Found' keeps the tab bar. */
export default function UnknownPage() {
  notFound();
}
