import type { web as english } from "../en/web.js";
import { literal, number } from "./phrases.js";

export const web: typeof english = {
  button: "مرورگر",
  open: "باز کردن صفحه",
  invitation: "در مرورگر بازی کنید، جایی که کاشی‌ها بی‌درنگ حرکت می‌کنند. همان بازیِ اینجاست.",
  once: (minutes) =>
    `این پیوند تا ${number(minutes)} دقیقه، فقط یک مرورگر را راه می‌دهد. به کسی ندهیدش: هر که بازش کند به نام شما بازی می‌کند.`,
  inChat: (buttons) => `در گفت‌وگو، زیر همین صفحه: ${buttons.join("، ")}`,
  off: `این ربات صفحهٔ وب ندارد. میزبانش با تنظیم ${literal("WEB_URL")} آن را روشن می‌کند. همه‌چیز بدون آن هم همین‌جا کار می‌کند.`,
};
