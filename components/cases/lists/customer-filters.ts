export const customerFilters = ['search', 'branch', 'date_from', 'date_to'] as const;
