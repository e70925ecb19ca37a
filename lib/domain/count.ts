/** `12,345`. Not `toLocaleString`, whose first call loads the locale's data and holds a cheap phone up for 0.1 s. */
export const formatCount = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
