import { served } from '../../../platform/pool/serve';
import { drawProfile, type Profile } from './draw';

const draw = ({ fontsDir, profile }: { fontsDir: string; profile: Profile }): Promise<Uint8Array> =>
  drawProfile(fontsDir, profile);

export type DrawProfile = typeof draw;

export default served(draw);
