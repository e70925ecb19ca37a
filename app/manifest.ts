import type { MetadataRoute } from 'next';
import { paths } from '@/lib/domain/routes';
import { tryLoad } from '@/lib/gateway/load';

// The app on the home screen bears the business's name, which the build does not know.
export const dynamic = 'force-dynamic';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { answer } = await tryLoad('GET /business');
  return {
    id: paths.login,
    name: answer?.data.name ?? 'Loan Portal',
    description: 'Follow loan applications from the first form to the fee.',
    start_url: paths.dashboard,
    scope: '/',
    display: 'standalone',
    background_color: '#f4f6f5',
    theme_color: '#f4f6f5',
    icons: [
      { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
