import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { useQuery } from '@/lib/client/use-query';
import type { Protection } from '@/lib/contract/endpoints/admin/encryption';
import { formatCount } from '@/lib/domain/count';

const BACKUPS: Record<Protection['backups'], string> = {
  public_key: 'Encrypted. The key that opens them is not on the server.',
  server_key: 'Encrypted with the encryption key',
  none: 'Not encrypted',
};

function documentsOf({ plain_documents: plain, key_id }: Protection): string {
  const older = `${formatCount(plain)} older ${plain === 1 ? 'one is' : 'ones are'}`;
  if (plain > 0) return `New ones are encrypted. ${older} not yet.`;
  return key_id ? 'Encrypted' : 'Encrypted, but the database holds their keys';
}

function Details({ protection }: { protection: Protection }) {
  const { key_id, backups, bucket_had_plain_documents } = protection;
  return (
    <div className="flex flex-col gap-3">
      <Facts>
        <Fact label="ID cards and other documents">{documentsOf(protection)}</Fact>
        <Fact label="Keys for two-step login and for sealing agreements">{key_id ? 'Encrypted' : 'Not encrypted'}</Fact>
        <Fact label="New backups">{BACKUPS[backups]}</Fact>
        <Fact label="Names, IC numbers and other typed details">
          Not encrypted in the database. Only an encrypted disk covers these.
        </Fact>
      </Facts>
      {key_id ? (
        <p className="text-muted text-sm">
          Whoever runs this portal holds its encryption key. Make sure that a copy is kept away from the server, because
          no document opens without it.
        </p>
      ) : (
        <Banner tone="amber">
          Whoever copies the server's data can open the documents. Ask whoever runs this portal to set an encryption
          key.
        </Banner>
      )}
      {bucket_had_plain_documents && (
        <p className="text-muted text-sm">
          If your document storage keeps old versions, those from before encryption stay readable until whoever runs
          this portal deletes them.
        </p>
      )}
    </div>
  );
}

export function ProtectionCard() {
  const { data: answer, error } = useQuery('GET /protection', {});
  return (
    <Card title="Encryption">
      {answer ? <Details protection={answer.data} /> : <p>{error ? 'Could not be checked' : 'Checking…'}</p>}
    </Card>
  );
}
