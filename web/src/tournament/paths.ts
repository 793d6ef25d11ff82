export const TOURNAMENTS_PATH = "/tournaments";

/** A tournament's page. Its routes have the same path under the API's root. */
export function tournamentPath(id: string): string {
  return `${TOURNAMENTS_PATH}/${id}`;
}

export function projectorPath(id: string): string {
  return `${tournamentPath(id)}/projector`;
}
