import { useLayoutEffect, useRef, useState } from 'react';
import { isLongPicture, type PageTurn } from '@/lib/domain/documents';

interface Size {
  width: number;
  height: number;
}

/** It is read by scrolling. */
const LONG_PICTURE_WIDTH = 640;

interface FittedPictureProps {
  picture: Size & { src: string };
  alt: string;
  turn: PageTurn;
  zoom: number;
}

/** Turned, and at zoom 1 as large as fits in the element around it. */
export function FittedPicture({ picture, alt, turn, zoom }: FittedPictureProps) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const frame = box.current?.parentElement;
    if (!frame) return;
    // With its scroll bars, which come and go with the size that is chosen here.
    const measure = () => setRoom({ width: frame.offsetWidth, height: frame.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    measure();
    return () => observer.disconnect();
  }, []);

  const turned = turn % 180 === 0 ? picture : { width: picture.height, height: picture.width };
  const widthAtMost = isLongPicture(turned) ? LONG_PICTURE_WIDTH : (room.height * turned.width) / turned.height;
  const scale = (zoom * Math.min(room.width, widthAtMost)) / turned.width;
  const scaled = ({ width, height }: Size) => ({
    width: Math.floor(width * scale),
    height: Math.floor(height * scale),
  });

  return (
    <div ref={box} className="relative m-auto flex-none overflow-hidden" style={scaled(turned)}>
      <img
        src={picture.src}
        alt={alt}
        draggable={false}
        className="absolute top-1/2 left-1/2 max-w-none select-none bg-white"
        style={{ ...scaled(picture), transform: `translate(-50%, -50%) rotate(${turn}deg)` }}
      />
    </div>
  );
}
