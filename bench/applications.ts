import sharp from 'sharp';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { perField } from '@/lib/domain/application/fields';
import { type Client, readData, scattered, send } from './client';

export const REFERRAL = 'SitiAminah';

export const UPLOAD_PATH = `/api/loans/upload-document?ref=${REFERRAL}`;

/** Noise, which no encoder can shrink. */
export function photo(width: number, height: number, quality = 80): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  return sharp({ create: { width, height, channels: 3, background: 'grey', noise } })
    .jpeg({ quality })
    .toBuffer();
}

export function uploadForm(content: Buffer): FormData {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(content)]), 'photo.jpg');
  return form;
}

export async function upload(client: Client, content: Buffer): Promise<string> {
  return (await (await send(client, UPLOAD_PATH, uploadForm(content))).json()).url;
}

/** Makes bodies for `POST /loans` from one of the demo's cases, each for another IC. */
export async function applicationMaker(master: Client) {
  const model = await readData<CaseDetail>(master, '/api/loans/1');
  return (turn: number, id_card: string[]) => ({
    ...perField((name) => model[name]),
    customer_id_card_no: `8001${10 + (turn % 19)}10${String(scattered(turn, 9999)).padStart(4, '0')}`,
    employment_joined_date: `${new Date().getFullYear() - 2}-03-01`,
    referral: REFERRAL,
    consent: true,
    id_card,
  });
}
