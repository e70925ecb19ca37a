import { Camera, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { acceptedExtensions } from '@/lib/domain/documents';
import { useApplicationTexts } from '../application/texts-context';

// Naming JPEG makes an iPhone convert its HEIC photos, and Android offer the gallery.
const ACCEPT = ['image/jpeg', 'image/png', ...acceptedExtensions.map((extension) => `.${extension}`)].join();

interface FilePickersProps {
  name: string;
  describedBy: string;
  invalid?: boolean;
  onFiles: (files: File[]) => void;
}

/** One for the phone's files and gallery, and one for its camera. */
export function FilePickers({ name, describedBy, invalid, onFiles }: FilePickersProps) {
  const { upload } = useApplicationTexts();
  const picker = { onFiles, 'aria-describedby': describedBy };
  return (
    <div className="flex flex-wrap gap-2">
      <FilePicker {...picker} name={name} accept={ACCEPT} multiple aria-invalid={invalid || undefined}>
        <Plus size={20} />
        {upload.add}
      </FilePicker>
      <FilePicker {...picker} accept="image/*" capture="environment">
        <Camera size={20} />
        {upload.camera}
      </FilePicker>
    </div>
  );
}

interface FilePickerProps extends ComponentProps<'input'> {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

function FilePicker({ onFiles, children, ...input }: FilePickerProps) {
  return (
    <label className="relative grid grow basis-[6rem] cursor-pointer">
      <input
        {...input}
        type="file"
        className="peer sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
      />
      <span className="flex min-h-touch items-center justify-center gap-1.5 whitespace-nowrap rounded-control border border-edge border-dashed p-2 font-semibold text-brand text-sm outline-brand outline-offset-2 active:opacity-70 peer-focus-visible:outline-2 peer-aria-invalid:border-red">
        {children}
      </span>
    </label>
  );
}
