import { encode } from 'uqr';

const QUIET_ZONE_MODULES = 4;

/** Black on white in either theme, because some scanners cannot read it inverted. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: QUIET_ZONE_MODULES });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-full rounded-card bg-white fill-black"
    >
      <path d={modules} />
    </svg>
  );
}
