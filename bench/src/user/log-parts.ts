// Plain functions, written as a user would and not tuned. Both engines call these very ones.

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function visitTime(text: string): string | null {
  const month = MONTHS.indexOf(text.slice(3, 6)) + 1;
  if (month === 0) return null;
  return `${text.slice(7, 11)}-${String(month).padStart(2, '0')}-${text.slice(0, 2)} ${text.slice(12, 20)}`;
}

export function visitPath(request: string): string | null {
  const parts = request.split(' ');
  return parts.length < 3 ? null : parts[1];
}

export function visitSite(url: string): string | null {
  return /^http:\/\/[^/?#]+/.exec(url)?.[0] ?? null;
}

export const LOG_PARTS = { visit_time: visitTime, visit_path: visitPath, visit_site: visitSite };
