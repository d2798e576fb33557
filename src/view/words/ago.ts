/** Such as "3 hours ago", for a menu, where Discord's own timestamps do not work. */
export function ago(language: string, minutes: number): string {
  const format = new Intl.RelativeTimeFormat(language);
  if (minutes < 60) return format.format(-Math.max(minutes, 1), "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}
