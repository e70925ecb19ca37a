// By area rather than by the longer side, so that a tall screenshot of a statement stays legible.
const MAX_PIXELS = 4_000_000;
const TARGET_BYTES = 650_000;
const QUALITIES = [0.85, 0.78, 0.7, 0.6, 0.5];

/** An image element turns a photo upright by its EXIF tag in every browser, which `createImageBitmap` does not. */
function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = url;
  });
}

function draw(image: HTMLImageElement, canvas: HTMLCanvasElement): void {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (image.naturalWidth * image.naturalHeight)));
  canvas.width = Math.round(image.naturalWidth * scale);
  canvas.height = Math.round(image.naturalHeight * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no room for a canvas');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // A phone that is short of memory draws nothing and reports nothing, and a blank ID card must not be sent.
  const middleRow = context.getImageData(0, canvas.height >> 1, canvas.width, 1).data;
  if (!middleRow.some(Boolean)) throw new Error('The browser drew nothing');
  // JPEG has no transparency, and would turn it black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
}

async function encode(canvas: HTMLCanvasElement): Promise<Blob | null> {
  let jpeg: Blob | null = null;
  for (const quality of QUALITIES) {
    jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (!jpeg || jpeg.size <= TARGET_BYTES) break;
  }
  return jpeg;
}

/** An upright JPEG of about 600 kB, or the photo itself when the browser cannot do better. */
export async function shrinkPhoto(photo: File): Promise<File> {
  const url = URL.createObjectURL(photo);
  const canvas = document.createElement('canvas');
  try {
    draw(await loadImage(url), canvas);
    const jpeg = await encode(canvas);
    if (!jpeg || jpeg.size >= photo.size) return photo;
    return new File([jpeg], photo.name.replace(/\.png$/i, '.jpg'), { type: 'image/jpeg' });
  } catch {
    return photo;
  } finally {
    URL.revokeObjectURL(url);
    // Safari holds on to a canvas's memory until it is emptied.
    canvas.width = 0;
  }
}
