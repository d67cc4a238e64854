export const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }).format;
export const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" }).format;
