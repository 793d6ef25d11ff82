export const ADMIN_PATH = "/admin";

export function adminPath(section: string, argument = ""): string {
  return `${ADMIN_PATH}/${section}${argument && `/${encodeURIComponent(argument)}`}`;
}
