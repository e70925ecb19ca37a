/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  images: { unoptimized: true },
  // The shared link is /new-application/?ref=…, and a redirect would cost a phone a round trip.
  skipTrailingSlashRedirect: true,
  // WhatsApp reads a link's preview from the head, so metadata is never streamed in later.
  htmlLimitedBots: /.*/,
  // `npm test` checks the types. An admin's install need not do so again.
  typescript: { ignoreBuildErrors: true },
  outputFileTracingRoot: import.meta.dirname,
};
