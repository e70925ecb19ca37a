import { type PointerEvent, useId, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { FieldError } from '@/components/ui/field';
import { type Point, pathOf, SIGNATURE_BOX, type Stroke } from '@/lib/domain/applicant/signature';
import { limits } from '@/lib/domain/limits';
import { usePaperWords } from './words';

interface SignaturePadProps {
  strokes: Stroke[];
  error: string | undefined;
  onChange: (strokes: Stroke[]) => void;
}

const { width, height } = SIGNATURE_BOX;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const box = currentTarget.getBoundingClientRect();
  const within = (share: number, most: number) => Math.round(Math.min(1, Math.max(0, share)) * most);
  return [within((clientX - box.left) / box.width, width), within((clientY - box.top) / box.height, height)];
}

/** Whoever cannot draw types their name instead. */
export function SignaturePad({ strokes, error, onChange }: SignaturePadProps) {
  const words = usePaperWords();
  const errorId = useId();
  // Moves can come faster than the screen is drawn, and a resting palm is another pointer.
  const drawing = useRef<{ pointerId: number; earlier: Stroke[]; stroke: Stroke }>(undefined);

  function extend(event: PointerEvent) {
    if (drawing.current?.pointerId !== event.pointerId) return;
    const { earlier, stroke } = drawing.current;
    if (earlier.flat().length + stroke.length >= limits.signaturePoints) return;
    stroke.push(pointOf(event));
    onChange([...earlier, stroke]);
  }

  function begin(event: PointerEvent) {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drawing.current = { pointerId: event.pointerId, earlier: strokes, stroke: [] };
    extend(event);
  }

  function end({ pointerId }: PointerEvent) {
    if (drawing.current?.pointerId === pointerId) drawing.current = undefined;
  }

  return (
    <div className="flex flex-col gap-1.5">
      <div className="-my-2 flex flex-wrap items-center justify-between gap-x-2 text-sm">
        <p className="font-semibold">{words.draw}</p>
        <Button variant="quiet" onClick={() => onChange([])} className="-mr-2 min-w-touch">
          {words.clear}
        </Button>
      </div>
      <div
        role="application"
        tabIndex={-1}
        aria-label={words.drawn}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && errorId}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
        className="cursor-crosshair touch-none select-none rounded-control border border-edge bg-white aria-invalid:border-red"
      >
        <svg aria-hidden viewBox={`0 0 ${width} ${height}`} className="block h-auto w-full" fill="none">
          <path d={`M40 ${height - 60}H${width - 40}`} stroke="#c8d0d6" strokeWidth={2} strokeDasharray="8 8" />
          <path d={pathOf(strokes)} stroke="#14286e" strokeWidth={4} strokeLinecap="round" strokeLinejoin="round" />
        </svg>
      </div>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
