/** Begins a step of a long command, and returns the function to tell how far it has come. */
export type Progress = (label: string, total: number) => (done: number) => void;

export const noProgress: Progress = () => () => {};
