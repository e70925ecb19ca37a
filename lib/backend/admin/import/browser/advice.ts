/** The engine's messages name the command's flags. These are the screen's controls for the same. */
const CONTROLS = [
  ['Import the original CSV with --encoding big5 or --encoding gbk', 'Choose a Chinese encoding under Columns'],
  ['name its encoding, like --encoding gbk or --encoding big5', 'choose its encoding below'],
  ['Write the email instead', 'Choose one under Matches'],
  [' Nothing was imported.', ''],
] as const;

export const forTheScreen = (message: string) =>
  CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), message);
