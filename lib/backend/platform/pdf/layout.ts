/** A4, in points. */
export const paper = { width: 595.28, height: 841.89 };

/** What lies within the margins. */
export const page = { left: 44, top: 44, width: 507, bottom: 785 };

export const colours = { accent: '#0f5c52', band: '#e8f1ef', muted: '#5b6670', warning: '#b3231f' };

export const small = { size: 8, colour: colours.muted };
