import { type Asker, calledOff, throwIfGone } from './turns';

export const MEGABYTE = 1024 * 1024;

interface Claim {
  bytes: number;
  grant(): void;
}

/** So many bytes, which pieces of work share. One that fits goes ahead of a larger one that has to wait. */
export class MemoryBudget {
  private free: number;
  private readonly waiting = new Set<Claim>();

  /** What `beside` has given out leaves less room here too, but never stops work that would run alone. */
  constructor(
    private readonly total: number,
    private readonly beside?: MemoryBudget,
  ) {
    this.free = total;
  }

  /** Waits until there is room, and gives the function that frees it. More than the whole budget waits for all of it. */
  async reserve(wanted: number, asker: Asker): Promise<() => void> {
    throwIfGone(asker);
    const bytes = Math.min(Math.ceil(wanted), this.total);
    await new Promise<void>((resolve, reject) => {
      const leave = () => {
        if (this.waiting.delete(claim)) reject(calledOff());
      };
      const claim = {
        bytes,
        grant() {
          asker.signal?.removeEventListener('abort', leave);
          resolve();
        },
      };
      asker.signal?.addEventListener('abort', leave);
      this.waiting.add(claim);
      this.grantWhatFits();
    });
    let held = bytes;
    return () => {
      this.free += held;
      held = 0;
      this.grantWhatFits();
    };
  }

  /** `work` must not ask this budget for more. */
  async spend<Result>(bytes: number, asker: Asker, work: () => Promise<Result>): Promise<Result> {
    const release = await this.reserve(bytes, asker);
    return work().finally(release);
  }

  private get room(): number {
    const { free, total, beside } = this;
    return beside && free < total ? free - (beside.total - beside.free) : free;
  }

  private grantWhatFits(): void {
    for (const claim of this.waiting) {
      if (claim.bytes > this.room) continue;
      this.free -= claim.bytes;
      this.waiting.delete(claim);
      claim.grant();
    }
  }
}

/** A pack may hold a locked PDF's pages, so it is never written to a disk, and waits here until it has been sent. */
export const packsInMemory = new MemoryBudget(80 * MEGABYTE);

/** What decoding images and reading PDFs may take between them, outside JavaScript's own heaps. */
export const workingMemory = new MemoryBudget(160 * MEGABYTE, packsInMemory);
