import type { ComponentType, ReactNode } from 'react';
import { Unpacked } from './unpacked';

type PackedProps<Props> = { screen: ComponentType<Props>; children?: ReactNode } & Omit<Props, 'children'>;

/**
 * A server page hands much plain data to a client component through this. React would send and read each of its
 * values by itself, which takes several times as long as one JSON text does. Not for a layout: Next would then send
 * the script of one page that uses this with every page below that one.
 */
export function Packed<Props>({ screen, children, ...props }: PackedProps<Props>) {
  return (
    <Unpacked screen={screen as ComponentType<object>} pack={{ json: JSON.stringify(props) }}>
      {children}
    </Unpacked>
  );
}
