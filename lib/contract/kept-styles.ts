/** Tells the server which style sheet the browser has. It is the same for every visitor. */
export const keptStylesCookie = (href: string) => `kept_styles=${href.split('/').pop()}`;
